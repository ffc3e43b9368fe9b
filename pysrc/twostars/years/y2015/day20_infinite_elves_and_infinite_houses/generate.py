"""A round number near the size."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    target = rng.randint(size * 17 // 20, size * 23 // 20)
    return f"{target if rare else round(target, -max(1, len(str(target)) - 3))}\n"


def rarity(target: int) -> str | None:
    return "a target that is no multiple of ten" if target % 10 else None
