"""A depth that makes the mouth rocky, and a target far down and a little to the right."""

from random import Random

from .exploring import MODULUS, NARROW, ROCKY, Scan


def generate(rng: Random, size: int, rare: bool) -> str:
    depth = 3 * rng.randint(1_000, 4_000) + (NARROW if rare else ROCKY)
    x = rng.randint(0, 2 * size) if rare else rng.randint(min(5, size // 2), min(15, size))
    return f"depth: {depth}\ntarget: {x},{size + rng.randint(-(size // 16), size // 16)}\n"


def rarity(scan: Scan) -> str | None:
    if scan.depth % MODULUS % 3 != ROCKY:
        return "a mouth and a target that are not rocky"
    if not scan.x or not scan.y:
        return "a target on the cave's edge"
    return "a target further across than down" if scan.x > scan.y + 1 else None
