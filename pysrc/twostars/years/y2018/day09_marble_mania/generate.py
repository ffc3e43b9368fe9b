"""A game of about `size` marbles, which often ends on a scoring turn or just before one."""

from math import isqrt
from random import Random

from .solution import Game


def generate(rng: Random, size: int, rare: bool) -> str:
    players = rng.randint(400, 490) if size >= 50_000 else rng.randint(2, 2 * isqrt(size))
    last = max(23, size - size % 23 + rng.choice([0, 0, -1, rng.randrange(23)]))
    if rare:
        players, last = rng.choice([(1, last), (last + players, last), (players, last % 23)])
    return f"{players} players; last marble is worth {last} points\n"


def rarity(game: Game) -> str | None:
    if game.last < 23:
        return "a game in which nobody scores"
    if game.players > game.last:
        return "more players than marbles"
    return "a single player" if game.players == 1 else None
