"""A square with one best place, from which 200 asteroids or more are in sight."""

from collections.abc import Iterator
from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter

from .meta import META
from .solution import in_sight, stations

SHOT = META.defaults(2)["shot"]


def generate(rng: Random, size: int, rare: bool) -> str:
    share = min(0.8, 235 / size**2 if rare else max(0.15, 370 / size**2))

    def fit(belt: Grid) -> bool:
        return belt.count("#") > SHOT and len(stations(belt)) == 1 and (rare or not rarity(belt))

    return lines(retry(lambda: scatter(rng, size, size, {"#": share, ".": 1 - share}), fit).rows())


def rarity(belt: Grid) -> str | None:
    if belt.width != belt.height:
        return "a map that is not square"
    if belt.count("#") < 2:
        return "no asteroid to see"
    if belt.count("#") > SHOT:
        *_, second, best = sorted(in_sight(belt).values())
        if best == second:
            return "two best places for the station"
        if best < SHOT:
            return f"a laser that turns more than once before shot {SHOT}"
    return None


def shrinks(text: str) -> Iterator[str]:
    """The corners of the map, which are squares too."""
    rows = text.split()
    for side in range(2, len(rows)):
        for cut in slice(side), slice(-side, None):
            yield lines(row[cut] for row in rows[cut])
