"""Four moons, whose longest cycle on any axis is near the size."""

from random import Random

from twostars.making import lines, retry
from twostars.progress import share

from .gravity import first_rest
from .solution import Scan

LONGEST = 2_500_000


def generate(rng: Random, size: int, rare: bool) -> str:
    reach = max(2, round(size**0.24))

    def fit(start: list[int]) -> bool:
        with share(0, 0):
            rest = first_rest(start, size // 2)
        return rest is not None and not rest[1] and rest[0] > size // 10

    def axis() -> list[int]:
        return retry(lambda: [rng.randint(-reach, reach) for _ in range(4)], fit, 5_000)

    moons = zip(axis(), axis(), [rng.randint(-reach, reach)] * 4 if rare else axis())
    return lines(f"<x={x}, y={y}, z={z}>" for x, y, z in moons)


def rarity(scan: Scan) -> str | None:
    if len(scan[0]) != 4:
        return "more or fewer moons than four"
    for start in scan:
        if not (rest := first_rest(start, LONGEST // 2)):
            return f"an axis that takes over {LONGEST:,} steps to repeat"
        if rest[1]:
            return "moons that first come to rest where they began"
    return None
