"""Rotations of which a fifth go right round the dial, and a quarter stop on 0."""

from random import Random

from twostars.making import lines

from .meta import META
from .solution import DIAL, Rotations


def generate(rng: Random, size: int, rare: bool) -> str:
    at, written = META.defaults(1)["start"], []
    for _ in range(size):
        way, clicks = rng.choice([-1, 1]), rng.randrange(1, DIAL)
        if at and rng.random() < 0.3:
            clicks = -way * at % DIAL
        if rare and rng.random() < 0.3:
            clicks = 0
        clicks += DIAL * rng.randint(1, 9) * (rng.random() < 0.2)
        at = (at + way * clicks) % DIAL
        written.append(f"{'R' if way > 0 else 'L'}{clicks}")
    return lines(written)


def rarity(rotations: Rotations) -> str | None:
    if any(clicks % DIAL == 0 for clicks in rotations):
        return "a rotation that ends where it began"
    return "a rotation of over 999 clicks" if max(map(abs, rotations)) > 999 else None
