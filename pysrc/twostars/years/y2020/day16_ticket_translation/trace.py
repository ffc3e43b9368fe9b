"""Part 1 judges each ticket. Part 2 shows the table of fields and columns emptying to an order."""

from functools import partial

from twostars.frames import Frame, Item, Key, Legend, Panel, Tone, Trace, cells, grid
from twostars.frames.excerpts import excerpt
from twostars.frames.ledgers import Verdict, tally
from twostars.lib.assigning import eliminations
from twostars.lib.idioms import batches
from twostars.lib.matching import assignment
from twostars.words import listed, plural

from . import solution
from .solution import Notes, Ticket, fields_suited, is_departure, options_of

SHOWN = 40  # fields
BATCH = 8  # tickets that are shown one by one, and then in each step
LEGEND: Legend = {
    ".": ("ruled out", "empty"),
    "x": ("just ruled out", "bad"),
    "o": ("still possible", "blue"),
    "#": ("settled", "green"),
    "D": ("departure field", "gold"),
}


def trace(notes: Notes, part: int) -> Trace:
    return _judging(notes) if part == 1 else _ordering(notes)


def _judging(notes: Notes) -> Trace:
    suited = fields_suited(notes.rules, notes.nearby)

    def values(ticket: Ticket) -> Panel:
        tones: dict[int, Tone] = {i: "bad" for i, value in enumerate(ticket) if not suited[value]}
        items = excerpt(ticket, tones, [min(tones, default=0)], SHOWN)
        return cells("This ticket", items, key={"bad": "fits no field"})

    def judge(ticket: Ticket) -> Verdict:
        wrong = [value for value in ticket if not suited[value]]
        reason = f"no field allows {listed(wrong[:5], 'or')}" if wrong else "every value fits"
        caption = f"This ticket is {'invalid' if wrong else 'valid'}: {reason}."
        row: list[Item] = [(reason, "bad" if wrong else "good")]
        return Verdict(sum(wrong), caption, row, partial(values, ticket))

    return tally(notes.nearby, judge, ["Verdict"], lambda rate: f"The error rate is {rate:,}.")


def _ordering(notes: Notes) -> Trace:
    rules, yours, nearby = notes
    answer = solution.part2(notes)
    suited = fields_suited(rules, [*nearby, yours])
    valid = [(f"Ticket {n:,}", t) for n, t in enumerate(nearby, 1) if all(map(suited.get, t))]
    if len(dict(eliminations(options_of(rules, nearby)))) < len(rules):
        usable = all(map(suited.get, yours)) and assignment(options_of(rules, [*nearby, yours]))
        valid += [("Your ticket", yours)] if usable else []
    fitting = [(1 << len(rules)) - 1] * len(rules)  # for each column, a bit for each field
    settled: dict[str, int] = {}

    def frame(caption: str, before: list[int]) -> Frame:
        return Frame(caption, _panels(notes, before, fitting, settled))

    yield frame("At first, any field could be in any column.", fitting)
    for batch in [*batches(valid[:BATCH], 1), *batches(valid[BATCH:], BATCH)]:
        before = fitting
        for _, ticket in batch:
            fitting = [fit & suited[value] for fit, value in zip(fitting, ticket)]
        if lost := sum((old ^ new).bit_count() for old, new in zip(before, fitting)):
            name = batch[0][0] if len(batch) == 1 else f"The next {len(batch)} valid tickets"
            caption = f"{name} ruled out {plural(lost, 'pairing')} of a field with a column."
            yield partial(frame, caption, before)
    options = solution.options_in(rules, fitting)
    for name, column in eliminations(options):
        settled[name], before = column, fitting
        fitting = [0 if place == column else fit for place, fit in enumerate(fitting)]
        caption = f"Only column {column + 1} was left for “{name}”, so no other field can have it."
        yield partial(frame, caption, before)
    if len(settled) < len(rules):
        settled, fitting = assignment(options) or {}, [0] * len(rules)
        yield frame("Several orders fit the rest, and all give one product. Here is one.", fitting)
    factors = [str(yours[settled[name]]) for name in rules if is_departure(name)]
    shown = " × ".join(factors) if len(factors) <= 8 else plural(len(factors), "value")
    caption = f"The answer is the product of your ticket's departure fields: {shown}."
    yield Frame(caption, _panels(notes, fitting, fitting, settled), answer)


def _panels(
    notes: Notes, before: list[int], fitting: list[int], settled: dict[str, int]
) -> list[Panel]:
    names = list(notes.rules)[:SHOWN]
    margin = min(24, max(map(len, names))) // 2 + 2

    def cell(field: int, column: int) -> str:
        if settled.get(names[field]) == column:
            return "D" if is_departure(names[field]) else "#"
        return "o" if fitting[column] >> field & 1 else "x" if before[column] >> field & 1 else "."

    places = range(len(names))
    rows = [" " * margin + "".join(cell(field, column) for column in places) for field in places]
    tones: dict[int, Tone] = {c: "gold" if is_departure(f) else "green" for f, c in settled.items()}
    title = "Fields and columns" + f" (the first {SHOWN})" * (len(fitting) > SHOWN)
    labels = [(0, field, name[:24]) for field, name in enumerate(names)]
    yours: list[Item] = [(notes.yours[column], tones.get(column, "plain")) for column in places]
    key: Key = {"green": "field known", "gold": "departure field"}
    return [
        grid(title, rows, LEGEND, labels=labels),
        cells("Your ticket", yours, indices=range(1, len(names) + 1), key=key),
    ]
