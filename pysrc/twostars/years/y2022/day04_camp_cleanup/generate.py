"""Ranges within 1 to 99, whose ends often meet or miss by one."""

from random import Random

from twostars.making import lines

from .solution import Pair


def generate(rng: Random, size: int, rare: bool) -> str:
    def pair() -> str:
        ends = [rng.randint(2, 998 if rare else 98) for _ in range(2)]
        near = [end + step for end in ends for step in (-1, 0, 0, 1)]
        others = [rng.choice([*near, *rng.sample(range(1, 100), 6)]) for _ in range(2)]
        return ",".join(f"{min(span)}-{max(span)}" for span in rng.sample([ends, others], 2))

    return lines(pair() for _ in range(size))


def rarity(pairs: list[Pair]) -> str | None:
    usual = all(span.low >= 1 and span.high <= 99 for pair in pairs for span in pair)
    return None if usual else "a section outside 1 to 99"
