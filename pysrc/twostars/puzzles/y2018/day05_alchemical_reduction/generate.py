"""A stable core, partly a mirror image held apart by one type, padded with pairs that react."""

from random import Random
from string import ascii_lowercase

from .solution import react


def generate(rng: Random, size: int, rare: bool) -> str:
    types = rng.sample(ascii_lowercase, min(26, 2 + size // 6))
    units = "".join(types) + "".join(types).upper()
    if rare:
        half = "".join(rng.choices(units, k=size // 2))
        return half + half[::-1].swapcase() + "\n"
    while True:
        core = _core(rng, units, max(2, size // 5))
        polymer = _padded(rng, core, units, (size - len(core)) // 2)
        polymer += polymer[-1] * (size - len(polymer))
        if not rarity(polymer.encode()):
            return polymer + "\n"


def _core(rng: Random, units: str, length: int) -> str:
    half = "".join(rng.choices(units, k=length // 4))
    blocker = units[0] + units[0].upper()
    mirror = [rng.choice(blocker) if unit in blocker else unit for unit in half[::-1].swapcase()]
    rest = "".join(rng.choices(units, k=length - 2 * len(half) - 1))
    cut = rng.randint(0, len(rest))
    return rest[:cut] + half + rng.choice(blocker) + "".join(mirror) + rest[cut:]


def _padded(rng: Random, core: str, units: str, pairs: int) -> str:
    """Between the core's units go nests of pairs, such as abBcCA."""
    nests: list[list[str]] = [[] for _ in range(len(core) + 1)]
    for nest, unit in zip(rng.choices(nests, k=pairs), rng.choices(units, k=pairs)):
        nest.insert(int(rng.random() * (len(nest) + 1)), unit + unit.swapcase())
        if len(nest) > 1 and rng.random() < 0.5:
            outer, inner = nest.pop(), nest.pop()
            nest.append(outer[0] + inner + outer[1:])
    return "".join("".join(nest) + unit for nest, unit in zip(nests, [*core, ""]))


def rarity(polymer: bytes) -> str | None:
    for unit in set(polymer.lower()):
        if not react(polymer.translate(None, bytes([unit, unit - 32]))):
            return "a polymer that can react away to nothing"
    return None
