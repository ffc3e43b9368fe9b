"""A walk that first enters the basement about a quarter of the way through."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    pairs = 0 if rare else rng.randint(max(1, size // 9), max(1, size // 7))
    brackets, floor = [], 0
    for left in range(2 * pairs, 0, -1):
        # These odds make every walk equally likely that returns to 0 and never goes below it.
        up = rng.random() < (floor + 2) * (left - floor) / (2 * left * (floor + 1))
        brackets.append("(" if up else ")")
        floor += 1 if up else -1
    rest = rng.choices("()", weights=(52, 48), k=size - 2 * pairs - 1)
    return "".join([*brackets, ")", *rest, "\n"])
