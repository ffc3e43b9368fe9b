"""Rules with a gap each, and columns that hit just the gaps which make a staircase of options."""

from collections.abc import Iterator
from itertools import islice, product
from random import Random

from twostars.errors import PuzzleError
from twostars.lib.intervals import Span
from twostars.lib.matching import assignment
from twostars.lib.numbers import is_prime
from twostars.making import lines
from twostars.text import Paste

from .solution import Notes, Rules, Ticket, fields_suited, is_departure, options_of, parse

DEPARTURES = ("location", "station", "platform", "track", "date", "time")
OTHERS = "cabin deck class berth gate fare route row seat coach meal pier stop zone"


def generate(rng: Random, size: int, rare: bool) -> str:
    primes = list(islice(filter(is_prime, range(53, 10_000)), size + 10))
    bottom = primes[-1] + 2
    top = bottom + 37 * size
    starts = rng.sample(range(bottom, top, 37), size)
    gaps = [range(start + rng.randint(2, 9), start + rng.randint(15, 34)) for start in starts]
    ranges = [
        [Span(rng.randint(25, 50), gap.start - 1), Span(gap.stop, top + rng.randint(0, 24))]
        for gap in gaps
    ]
    if rare:  # the last field fits every column, and loses its gap to a third range
        ranges[-1].append(Span(gaps[-1].start - 3, gaps[-1].stop))
    allowed = sorted(set(range(50, top + 1)).difference(*gaps))
    count = size + 1 if size < 10 else min(19 * size // 2, size + 190)
    columns = []
    for rank, gap in enumerate(gaps):  # this column rules out every field of a lower rank
        column = [rng.choice((g[0], g[-1], rng.choice(g))) for g in gaps[:rank]]
        column += [gap.start - 1, gap.stop, *rng.choices(allowed, k=count - rank - 2)]
        columns.append(rng.sample(column, count))
    nearby = list(map(list, zip(*rng.sample(columns, size))))
    for bad in range(1 + count // 4):
        ticket = rng.choices(range(50, top), k=size)
        # The outermost bounds suit few fields, so only a ticket that is dropped can hold them.
        ticket[rng.randrange(size)] = rng.choice(
            (min(r[0][0] for r in ranges), max(r[1][1] for r in ranges))
        )
        for place in rng.sample(range(size), 2 if rare else 1):
            wrong = rng.choice((rng.randrange(25), top + rng.randint(25, 49)))
            ticket[place] = 0 if bad == 0 and rng.random() < 0.6 else wrong
        nearby.append(ticket)
    rules = dict(zip(_names(size, rare), rng.sample(ranges, size)))
    return _written(rules, rng.sample(primes, size), rng.sample(nearby, len(nearby)))


def rarity(notes: Notes) -> str | None:
    rules, yours, nearby = notes
    if any(len(ranges) != 2 or ranges[0][1] >= ranges[1][0] for ranges in rules.values()):
        return "a rule that is not two ranges in rising order"
    if any("departure" in field and not field.startswith("departure ") for field in rules):
        return "a field with “departure” in its name, but not as the first of several words"
    suited = fields_suited(rules, [yours, *nearby])
    faults = [sum(not suited[value] for value in ticket) for ticket in nearby]
    if 0 not in faults:
        return "no valid nearby ticket"
    if max(faults) > 1:
        return "a ticket with more than one invalid value"
    if not all(map(suited.get, yours)) or not assignment(options_of(rules, [yours, *nearby])):
        return "a ticket of your own that breaks the rules"
    if sorted(map(len, options_of(rules, nearby).values())) != list(range(1, len(rules) + 1)):
        return "fields that do not fit one, two, three and so on of the columns"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Without a field and its column."""
    try:
        rules, yours, nearby = parse(Paste(text).text("lower"))
    except PuzzleError:
        return
    for field, column in (assignment(options_of(rules, nearby)) or {}).items():
        fewer = {name: ranges for name, ranges in rules.items() if name != field}
        if any(map(is_departure, fewer)):
            first, *rest = (t[:column] + t[column + 1 :] for t in (yours, *nearby))
            yield _written(fewer, first, rest)


def _names(size: int, rare: bool) -> list[str]:
    departures = [f"departure {word}" for word in DEPARTURES[: 6 if size > 6 else (size + 1) // 2]]
    words = OTHERS.split()
    others = [*words, *(f"{first} {second}" for first, second in product(words, repeat=2))]
    return [*departures, *["late departure"] * rare, *others][:size]


def _written(rules: Rules, yours: Ticket, nearby: list[Ticket]) -> str:
    stated = [
        f"{field}: {' or '.join(f'{low}-{high}' for low, high in ranges)}"
        for field, ranges in rules.items()
    ]
    first, *rest = (",".join(map(str, ticket)) for ticket in (yours, *nearby))
    return lines([*stated, "", "your ticket:", first, "", "nearby tickets:", *rest])
