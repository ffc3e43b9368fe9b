"""A stable core, partly a mirror image held apart by one type, padded with pairs that react."""

from itertools import cycle
from operator import add
from random import Random
from string import ascii_lowercase

from twostars.making import retry

from .solution import part2


def generate(rng: Random, size: int, rare: bool) -> str:
    types = rng.sample(ascii_lowercase, min(26, 2 + size // 6))
    units = "".join(types) + "".join(types).upper()
    if rare:
        half = "".join(rng.choices(units, k=size // 2))
        return half + half[::-1].swapcase() + "\n"
    return retry(lambda: _polymer(rng, units, size), lambda made: not rarity(made.encode())) + "\n"


def _polymer(rng: Random, units: str, size: int) -> str:
    core = _core(rng, units, max(2, size // 5))
    polymer = _padded(rng, core, units, (size - len(core)) // 2)
    return polymer.ljust(size, polymer[-1])


def _core(rng: Random, units: str, length: int) -> str:
    half = "".join(rng.choices(units, k=length // 4))
    blocker = units[0] + units[0].upper()
    mirror = [rng.choice(blocker) if unit in blocker else unit for unit in half[::-1].swapcase()]
    rest = "".join(rng.choices(units, k=length - 2 * len(half) - 1))
    cut = rng.randint(0, len(rest))
    return rest[:cut] + half + rng.choice(blocker) + "".join(mirror) + rest[cut:]


def _padded(rng: Random, core: str, units: str, pairs: int) -> str:
    """Between the core's units go nests of pairs, such as abBcCA."""
    nests = [""] * (len(core) + 1)
    places = rng.choices(range(len(nests)), k=pairs)
    for place, unit, around in zip(places, rng.choices(units, k=pairs), cycle((0, 1, 0))):
        nest, partner = nests[place], unit.swapcase()
        nests[place] = f"{unit}{nest}{partner}" if around else f"{nest}{unit}{partner}"
    return "".join(map(add, nests, [*core, ""]))


def rarity(polymer: bytes) -> str | None:
    return None if part2(polymer) else "a polymer that can react away to nothing"
