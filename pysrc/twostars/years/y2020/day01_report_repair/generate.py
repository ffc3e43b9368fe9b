"""One pair and one triple among entries that complete no other.

As in real reports, most entries are above half the target, and none makes the target by being taken
twice. A report of more than 600 entries runs out of room below the target, and goes on above it.
"""

from itertools import combinations
from random import Random

from twostars.making import lines, retry

from .meta import META
from .solution import Entries, pairs, triples

TARGET = META.defaults(1)["target"]
HIGHEST, ROOM = 2010, 600


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(five: Entries) -> bool:
        sums = [*pairs(five, TARGET), *triples(five, TARGET)]
        return len(sums) == 2 and (rare or not rarity(five))

    entries = retry(lambda: _planted(rng, rare), fit)
    barred: set[float] = {TARGET - a - b for a, b in combinations(entries, 2)}
    barred |= {*entries, *(TARGET - entry for entry in entries)}
    decoys = [TARGET // 2, *(TARGET - 2 * entry for entry in entries)] if rare else []
    if not rare:
        barred.update(*map(_tempting, entries))
    lows = rng.sample(range(1, TARGET // 2), rng.randint(0, 7))
    early = [entry for entry in decoys if rng.random() < 0.4] + lows
    highs = rng.sample(range(TARGET // 2 + 1, HIGHEST + 1), HIGHEST - TARGET // 2)
    for entry in early + highs:
        if len(entries) == min(size, ROOM):
            break
        if 0 < entry <= HIGHEST and entry not in barred:
            barred.update([TARGET - entry - other for other in entries], (entry, TARGET - entry))
            barred.update(() if rare else _tempting(entry))
            entries.append(entry)
    entries += rng.sample(range(3_000, 10_000), size - len(entries))
    rng.shuffle(entries)
    return lines(entries)


def _planted(rng: Random, rare: bool) -> Entries:
    """A triple and a pair."""
    first, second, half = (rng.randint(10, 1_000) for _ in range(3))
    if rare and rng.random() < 0.5:
        odd = [(first, first, half), (first, second, TARGET // 2), (-first // 4, second, half)]
        first, second, half = rng.choice(odd)
    return [first, second, TARGET - first - second, half, TARGET - half]


def _tempting(entry: int) -> set[float]:
    """The entries that would make the target if they, or this one, could be taken twice."""
    return {TARGET / 2, TARGET - 2 * entry, (TARGET - entry) / 2}


def rarity(entries: Entries) -> str | None:
    if set(entries) & set().union(*map(_tempting, entries)):
        return f"an entry that makes {TARGET} if it is taken twice"
    if len(set(entries)) < len(entries):
        return "the same entry twice"
    if min(entries) < 1:
        return "an entry below 1"
    if max(entries) >= TARGET:
        return f"an entry of {TARGET} or more"
    return None
