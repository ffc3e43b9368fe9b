"""A number near the size that is, as real ones are, at most twice the power of three below it."""

from random import Random

from .solution import power_up_to


def generate(rng: Random, size: int, rare: bool) -> str:
    spread = rng.randrange(3 + size // 100)
    elves = size + spread
    power = power_up_to(elves - 1, 3)
    if rare:
        elves = 3 * power - spread % power
    elif 2 * elves > 5 * power:
        elves = 3 * power + 1 + spread
    elif elves > 2 * power:
        elves = 2 * power - spread % power
    return f"{elves}\n"


def rarity(elves: int) -> str | None:
    if elves == 1:
        return "a single elf"
    beyond = elves > 2 * power_up_to(elves - 1, 3)
    return "more elves than twice the power of three below their number" if beyond else None
