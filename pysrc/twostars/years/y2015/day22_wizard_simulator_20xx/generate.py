"""A boss that can be beaten in both parts. As a real one does, it costs more in the second."""

from random import Random

from twostars.making import retry

from .duel import Boss
from .meta import META
from .solution import part1, part2

TIGHT_FROM = 28  # hit points: a weaker boss falls too soon for that


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> Boss:
        hit_points = rng.randint(size - size // 6, size + size // 6)
        return Boss(hit_points, rng.randint(1, 7) if rare else rng.randint(8, max(10, 500 // size)))

    def fit(boss: Boss) -> bool:
        hard, easy = (part(boss, **META.defaults(1)) for part in (part2, part1))
        return rare or size < TIGHT_FROM or hard > easy

    boss = retry(make, fit)
    return f"Hit Points: {boss.hit_points}\nDamage: {boss.damage}\n"


def rarity(boss: Boss) -> str | None:
    return "a blow that the shield would stop altogether" if boss.damage <= 7 else None
