"""Different numbers: a 0, and one of each length up to seven digits."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    lengths = rng.sample(range(8), 8)
    stones: list[int] = []
    while len(stones) < size:
        length = lengths.pop() if lengths else rng.randint(4, 7)
        stone = rng.randrange(10 ** (length - 1), 10**length) if length else 0
        if stone not in stones:
            stones.append(stone)
    if rare:
        stones[-1] = stones[0]
    return lines([" ".join(map(str, stones))])


def rarity(stones: list[int]) -> str | None:
    return "two stones with one number" if len(set(stones)) < len(stones) else None
