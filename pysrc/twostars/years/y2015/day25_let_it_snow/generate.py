"""A row and a column near the size."""

from random import Random

from .solution import SENTENCE


def generate(rng: Random, size: int, rare: bool) -> str:
    spread = 1 + size // 30
    row, column = (rng.randint(size - spread, size + spread) for _ in range(2))
    return SENTENCE.replace(":natural", "").format(row=row, column=column) + "\n"
