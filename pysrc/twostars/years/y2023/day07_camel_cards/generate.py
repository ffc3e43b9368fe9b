"""Different hands of every type, often with jokers and once with five. No bid comes twice."""

from random import Random

from twostars.making import lines

from .solution import Hand


def generate(rng: Random, size: int, rare: bool) -> str:
    dealt = dict.fromkeys(["JJJJJ"] if size > rng.randint(1, 8) else [])
    while len(dealt) < size:
        faces = rng.sample("23456789TJJQKA", rng.randint(2, 6))
        dealt["".join(rng.choices(faces, k=5))] = None
    bids = rng.sample(range(1, max(size, 20) + 1), size)
    rows = [f"{cards} {bid}" for cards, bid in zip(dealt, bids)]
    rows += rows[:1] * rare
    rng.shuffle(rows)
    return lines(rows)


def rarity(hands: list[Hand]) -> str | None:
    return "a hand that comes twice" if len({cards for cards, _ in hands}) < len(hands) else None
