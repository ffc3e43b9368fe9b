"""Positive numbers of up to 20 digits, whose sum is no longer than the longest."""

from random import Random

from twostars.making import lines, retry

from .solution import SYMBOLS, part1, value


def generate(rng: Random, size: int, rare: bool) -> str:
    def numbers() -> list[str]:
        most = min(rng.randint(14, 19), 3 * size)
        lengths = [min(19, size), *(rng.randrange(most) for _ in range(size - 1))]
        return [
            rng.choice("12-=" if rare else "12") + "".join(rng.choices(SYMBOLS, k=length))
            for length in rng.sample(lengths, size)
        ]

    return lines(retry(numbers, lambda made: rare or not rarity(made)))


def rarity(numbers: list[str]) -> str | None:
    if min(map(value, numbers)) <= 0:
        return "a number that is not positive"
    longest = max(map(len, numbers))
    if len(part1(numbers)) > longest:
        return "a sum with more digits than any of its numbers"
    return "a number of over 20 digits" if longest > 20 else None
