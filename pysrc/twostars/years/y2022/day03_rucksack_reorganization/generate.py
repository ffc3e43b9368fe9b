"""Each group deals the letters out among its three elves, who then share only the badge."""

from random import Random
from string import ascii_letters

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    sacks = []
    for _ in range(size):
        badge, *others = rng.sample(ascii_letters, 52)
        for elf in range(3):
            twice, *own = others[elf::3]
            half = rng.randint(8, 24) if size > 5 else rng.randint(4, 6)
            left = [twice, badge, *rng.choices([twice, *own[:8]], k=half - 2)]
            right = [twice, *rng.choices([twice, *own[8:]], k=half - 1)]
            pockets = ["".join(rng.sample(pocket, half)) for pocket in (left, right)]
            sacks.append("".join(rng.sample(pockets, 2)))
    return lines(sacks)


def rarity(sacks: list[str]) -> str | None:
    return "a group of fewer than three" if len(sacks) % 3 else None
