"""Different small numbers, one of them 0."""

from random import Random

HIGHEST = 20


def generate(rng: Random, size: int, rare: bool) -> str:
    starters = [0, *rng.sample(range(1, max(size, HIGHEST) + 1), size - 1)]
    rng.shuffle(starters)
    if rare:
        starters[rng.randrange(size)] = rng.choice([starters[0], starters[-1], 5_000, 40_000_000])
    return ",".join(map(str, starters)) + "\n"


def rarity(starters: list[int]) -> str | None:
    if len(set(starters)) < len(starters):
        return "a starting number that comes twice"
    if max(starters) > max(len(starters), HIGHEST):
        return f"a starting number above {HIGHEST}"
    if len(starters) == 1:
        return "a single starting number"
    return None if 0 in starters else "starting numbers without a 0"
