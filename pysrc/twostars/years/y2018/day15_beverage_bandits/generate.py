"""One connected cave with about two goblins to an elf, where the elves need more power."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from twostars.errors import NoAnswer
from twostars.kernel import Memory
from twostars.progress import listening
from twostars.spec import Params

from .approaches import Square, around, distances
from .solution import Battle, Cave, part1, part2

SMALL_SIZES = (5, 6, 7, 9)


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
        cave = ["".join(kinds.get((y, x), "#") for x in range(size)) for y in range(size)]
        with suppress(NoAnswer), listening(None):
            if (rare or not rarity(cave)) and part1(cave) and part2(cave):
                return "\n".join(cave) + "\n"


def _floor(rng: Random, size: int) -> list[Square]:
    """What a random walk digs, with pillars left where it happened not to go."""
    at = (size // 2, size // 2)
    dug = {at}
    while len(dug) < (size - 2) ** 2 * (0.75 if size < 12 else 0.5):
        step = rng.choice(around(at))
        at = step if min(step) > 0 and max(step) < size - 1 else (size // 2, size // 2)
        dug.add(at)
    return sorted(dug)


def rarity(cave: Cave) -> str | None:
    flat = "".join(cave)
    floor = {(y, x) for y, row in enumerate(cave) for x, kind in enumerate(row) if kind != "#"}
    units = {(y, x) for y, x in floor if cave[y][x] != "."}
    if (cave[0] + cave[-1] + "".join(row[0] + row[-1] for row in cave)).strip("#"):
        return "a cave with a gap in its outer wall"
    if "E" not in flat or "G" not in flat:
        return "only one army"
    if not units <= distances(min(units), floor).keys():
        return "units that are walled off from each other"
    with Memory() as memory, listening(None):
        battle = Battle(cave, memory, 200, 3)
        battle.begin(3)
        battle.finish(battle.elves)
        return (
            "elves who all survive with no more power" if battle.elves == flat.count("E") else None
        )


def shrinks(text: str) -> Iterator[str]:
    """Without an inner row or column, a unit, or a square of floor."""
    cave = text.split()
    for y in range(1, len(cave) - 1):
        yield "".join(row + "\n" for row in cave[:y] + cave[y + 1 :])
    for x in range(1, len(cave[0]) - 1):
        yield "".join(row[:x] + row[x + 1 :] + "\n" for row in cave)
    for kinds, plainer in (("EG", "."), (".", "#")):
        yield from (
            text[:at] + plainer + text[at + 1 :] for at, kind in enumerate(text) if kind in kinds
        )


def small_params(rng: Random, part: int) -> Params:
    return {} if part == 2 else {"hit_points": rng.choice([10, 40, 200])}
