"""Two different starting spaces."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    spaces = enumerate(rng.sample(range(1, 11), 2), 1)
    return lines(f"Player {player} starting position: {space}" for player, space in spaces)
