"""An even number of digits from 1 to 9, of which the last often matches the first."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    alphabet = "0123456789" if rare else "123456789"
    digits = rng.choices(alphabet if size > 20 else rng.sample(alphabet, 3), k=size + size % 2)
    if rng.random() < 0.7:
        digits[-1] = digits[0]
    return "".join(digits) + "\n"


def rarity(digits: str) -> str | None:
    if len(digits) % 2:
        return "an odd number of digits"
    return "a digit 0" if "0" in digits else None
