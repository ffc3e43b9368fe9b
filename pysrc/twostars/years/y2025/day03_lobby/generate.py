"""Banks of mostly low digits, whose few high ones may repeat or stand at the very end."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    width = 100 if size > 30 else 15
    return lines(_bank(rng, rng.randint(12, width) if rare else width) for _ in range(size))


def _bank(rng: Random, width: int) -> str:
    usual = rng.randint(2, 6)
    weights = [1 / (1 + abs(digit - usual)) ** 2 for digit in range(1, 10)]
    digits = rng.choices("123456789", weights, k=width)
    if rng.random() < 0.25:
        digits[-1] = "9"
    return "".join(digits)


def rarity(banks: list[str]) -> str | None:
    lengths = set(map(len, banks))
    if len(lengths) > 1:
        return "banks of different lengths"
    return "a bank of fewer than 12 batteries" if min(lengths) < 12 else None
