"""Seed ranges that lie apart, and seven maps that each shuffle most pieces of the number line."""

from itertools import accumulate, pairwise
from random import Random

from twostars.lib.intervals import merged
from twostars.making import lines

from .solution import Almanac

KINDS = ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"]


def generate(rng: Random, size: int, rare: bool) -> str:
    top = 2**32 if size > 12 else 40 * size**2
    ends = _cuts(rng, top, 2 * min(10, size + 1))
    ranges = [(low, high - low) for low, high in zip(ends[::2], ends[1::2])]
    rng.shuffle(ranges)
    rows = ["seeds: " + " ".join(f"{low} {length}" for low, length in ranges)]
    for source, target in pairwise(KINDS):
        cuts = [0, *_cuts(rng, top, size + 1), top]
        pieces = [(low, high - low) for low, high in pairwise(cuts)]
        pieces = pieces[1:] if rng.random() < 0.5 else pieces[:-1]
        moved = rng.sample(pieces, len(pieces))
        places = accumulate((length for _, length in moved), initial=pieces[0][0])
        rules = [f"{to + 3 * rare} {low} {length}" for to, (low, length) in zip(places, moved)]
        rows += ["", f"{source}-to-{target} map:", *rng.sample(rules, len(rules))]
    return lines(rows)


def rarity(almanac: Almanac) -> str | None:
    if [target for target, _ in almanac.maps] != KINDS[1:]:
        return "other maps than the usual seven"
    if len(almanac.seeds) % 2 or 0 in almanac.seeds[1::2]:
        return "a range of seeds with no length"
    for _, rules in almanac.maps:
        sources = merged(source for source, _ in rules)
        if not sources or sources != merged(source.shifted(shift) for source, shift in rules):
            return "a map that is empty, or that sends two numbers to one"
    return None


def _cuts(rng: Random, top: int, count: int) -> list[int]:
    """Different numbers in order. `sample` cannot take so long a range in Pyodide."""
    cuts: set[int] = set()
    while len(cuts) < count:
        cuts.add(rng.randrange(1, top))
    return sorted(cuts)
