"""Different secrets of up to 24 bits. Rare ones are wider."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(rng.sample(range(100_000, 1 << (30 if rare else 24)), size))


def rarity(buyers: list[int]) -> str | None:
    if min(buyers) == 0 or max(buyers) >> 24:
        return "a secret of zero, or of more than 24 bits"
    return "two buyers with one secret" if len(set(buyers)) < len(buyers) else None
