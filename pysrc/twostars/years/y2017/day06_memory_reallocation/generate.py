"""No more blocks in a bank than there are banks, and a loop that leaves out the first state."""

from random import Random

from twostars.making import retry

from .meta import META
from .solution import part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(banks: list[int]) -> bool:
        usual = size != META.size.real or 2_000 < part1(banks) < 15_000
        return rare or (usual and not rarity(banks))

    highest = 40 if rare and size < 10 else size - (size > 15)
    banks = retry(lambda: [rng.randint(0, highest) for _ in range(size)], fit)
    return "\t".join(map(str, banks)) + "\n"


def rarity(banks: list[int]) -> str | None:
    if max(banks) > max(15, len(banks) - 1):
        return "a bank that starts with more than 15 blocks"
    return "a first state that comes again" if part1(banks) == part2(banks) else None
