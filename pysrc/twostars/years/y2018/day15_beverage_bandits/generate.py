"""One connected cave with about two goblins to an elf, where the elves need more power."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from twostars.errors import NoAnswer
from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first, costs
from twostars.making import lines
from twostars.progress import listening

from .approaches import Square, around
from .battle import Battle
from .meta import META
from .solution import part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    units = max(3, size * 2 // 3, size * size // 34)
    while True:
        floor = _floor(rng, size)
        elves = (
            rng.randint(1, units - 1 if rare else units // 2) if rare or size < 12 else units // 3
        )
        places = rng.sample(floor, units)
        if size > 12:  # the armies start mostly apart, as in real caves
            places.sort(key=lambda at: -at[0] - at[1] + rng.gauss(0, size / 4))
        kinds = dict.fromkeys(floor, ".") | dict(zip(places, "E" * elves + "G" * units))
        cave = Grid([kinds.get((y, x), "#") for x in range(size)] for y in range(size))
        with suppress(NoAnswer), listening(None):
            usual = rare or not rarity(cave)
            if usual and part1(cave, **META.defaults(1)) and part2(cave, **META.defaults(2)):
                return lines(cave.rows())


def _floor(rng: Random, size: int) -> list[Square]:
    """What a random walk digs, with pillars left where it happened not to go."""
    at = (size // 2, size // 2)
    dug = {at}
    while len(dug) < (size - 2) ** 2 * (0.75 if size < 12 else 0.5):
        step = rng.choice(around(at))
        at = step if min(step) > 0 and max(step) < size - 1 else (size // 2, size // 2)
        dug.add(at)
    return sorted(dug)


def rarity(cave: Grid) -> str | None:
    units = cave.cells("EG")
    if any(len(cave.around(at)) < 4 for at in cave.cells(".EG")):
        return "a cave with a gap in its outer wall"
    if "E" not in cave or "G" not in cave:
        return "only one army"
    with Memory() as memory, listening(None):
        reached = costs(breadth_first(units[:1], lambda at: cave.around(at, but="#")))
        if not reached.keys() >= set(units):
            return "units that are walled off from each other"
        real = META.defaults(1)
        battle = Battle(cave, memory, real["hit_points"], real["goblin_power"])
        battle.begin(real["elf_power"])
        battle.finish(battle.elves)
    return "elves who all survive with no more power" if battle.elves == cave.count("E") else None


def shrinks(text: str) -> Iterator[str]:
    """Without an inner row or column, a unit, or a square of floor."""
    cave = text.split()
    for y in range(1, len(cave) - 1):
        yield lines(cave[:y] + cave[y + 1 :])
    for x in range(1, len(cave[0]) - 1):
        yield lines(row[:x] + row[x + 1 :] for row in cave)
    for kinds, plainer in (("EG", "."), (".", "#")):
        yield from (
            text[:at] + plainer + text[at + 1 :] for at, kind in enumerate(text) if kind in kinds
        )
