"""Five-digit numbers. A few of the left list's come many times in the right one."""

from random import Random

from twostars.making import lines

from .solution import Lists

FIVE_DIGITS = range(10_000, 100_000)


def generate(rng: Random, size: int, rare: bool) -> str:
    left = rng.choices(range(1, 20), k=size) if rare else rng.sample(FIVE_DIGITS, size)
    shared = left[: 1 + size // 28]
    right = rng.choices(shared, k=1 + size * 2 // 5)
    right += rng.sample(FIVE_DIGITS, size - len(right))
    rng.shuffle(left)
    rng.shuffle(right)
    return lines(f"{one}   {other}" for one, other in zip(left, right))


def rarity(lists: Lists) -> str | None:
    if len(set(lists.left)) < len(lists.left):
        return "a number that comes twice in the left list"
    if any(number not in FIVE_DIGITS for number in lists.left + lists.right):
        return "a number that does not have five digits"
    return None
