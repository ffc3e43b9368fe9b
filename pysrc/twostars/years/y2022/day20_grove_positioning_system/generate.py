"""One zero among numbers of up to two laps either way, of which some repeat."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    most = 10**6 if rare else min(2 * size, 10_000)
    numbers = [rng.choice((-1, 1)) * rng.randrange(1, most) for _ in range(size - 2)]
    return lines(rng.sample([*numbers, numbers[0], 0], size))


def rarity(numbers: list[int]) -> str | None:
    if len(numbers) == 1:
        return "a zero with nothing to move past"
    return "a number beyond 10,000" if max(map(abs, numbers)) > 10_000 else None
