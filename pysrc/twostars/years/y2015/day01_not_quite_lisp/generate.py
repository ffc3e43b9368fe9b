"""A walk that first enters the basement about a quarter of the way through."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    pairs = 0 if rare else rng.randint(max(1, size // 9), max(1, size // 7))
    brackets, floor = [], 0
    for left in range(2 * pairs, 0, -1):
        up = floor == 0 or (floor < left and rng.random() < 0.52)
        brackets.append("(" if up else ")")
        floor += 1 if up else -1
    rest = rng.choices("()", weights=(52, 48), k=size - 2 * pairs - 1)
    return "".join([*brackets, ")", *rest, "\n"])
