"""Offsets of at most 2, none of which reaches back beyond the first."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(rng.randint(-at - rare, 6 if rare else 2) for at in range(size))


def rarity(offsets: list[int]) -> str | None:
    if any(at + offset < 0 for at, offset in enumerate(offsets)):
        return "a jump to before the first offset"
    return "an offset above 2" if max(offsets) > 2 else None
