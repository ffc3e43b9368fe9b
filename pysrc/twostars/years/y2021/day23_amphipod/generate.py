"""A burrow that can be sorted in both parts. A small size shuffles only the lightest kinds."""

from random import Random

from twostars.making import retry

from .meta import DIAGRAM, META
from .solution import part1, part2

HOME = "AABBCCDD"  # room after room


def generate(rng: Random, size: int, rare: bool) -> str:
    def shuffled() -> list[str]:
        kinds = "".join(rng.sample(HOME[:size], size)) + HOME[size:]
        return [kinds[::2], kinds[1::2]]

    rows = retry(shuffled, lambda rows: part1(rows) and part2(rows, **META.defaults(2)))
    return DIAGRAM.format(*"".join(rows))
