"""Whole pairs on the lower floors, and some whose microchips lie alone one floor above."""

from random import Random

from twostars.making import lines, retry

from .search import TOP, Pair, is_safe
from .solution import FLOORS, Building, part1

ELEMENTS = (
    "cobalt curium plutonium polonium promethium ruthenium strontium thulium "
    "americium caesium iridium radium thorium"
)


def generate(rng: Random, size: int, rare: bool) -> str:
    names = rng.sample(ELEMENTS.split()[: max(8, size)], size)
    building = retry(
        lambda: dict(zip(names, _pairs(rng, size, rare))),
        lambda made: is_safe(made.values()) and (part1(made) if rare else not rarity(made)),
    )
    return lines(_floor(rng, building, floor) for floor in range(len(FLOORS)))


def rarity(building: Building) -> str | None:
    pairs = list(building.values())
    if any(TOP in pair for pair in pairs):
        return "something on the top floor"
    if any(chip - generator not in (0, 1) for generator, chip in pairs):
        return "a microchip that is neither with its generator nor just above it"
    if 2 * max(pairs.count(Pair(0, 1)), pairs.count(Pair(2, 2))) > len(pairs):
        return "a layout in which the usual rules for pruning can lead nowhere"
    return None if (0, 0) in pairs else "no whole pair on the first floor"


def _pairs(rng: Random, size: int, rare: bool) -> list[Pair]:
    floor = rng.randrange(2)
    parted = Pair(floor, TOP if rare else floor + 1)
    whole = [Pair(other, other) for other in range(TOP) if other != parted.chip]
    count = rng.randint(1, size - 1)
    return [Pair(0, 0), *[parted] * count, *rng.choices(whole, k=size - 1 - count)]


def _floor(rng: Random, building: Building, floor: int) -> str:
    items = [
        f"{'an' if name[0] in 'aeiou' else 'a'} {name}{kind}"
        for name in rng.sample(list(building), len(building))
        for kind, where in zip((" generator", "-compatible microchip"), building[name])
        if where == floor
    ]
    if len(items) > 2:
        items = [", ".join(items[:-1]) + ",", items[-1]]
    return f"The {FLOORS[floor]} floor contains {' and '.join(items) or 'nothing relevant'}."
