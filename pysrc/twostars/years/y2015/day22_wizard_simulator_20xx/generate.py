"""A boss that can be beaten in both parts. As a real one does, it costs more in the second."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from twostars.errors import PuzzleError
from twostars.lib.search import cheapest_first
from twostars.making import retry

from .duel import COSTS, Boss, Fight, after, castable
from .meta import META
from .solution import cheapest_win, first_win, least_mana, part1, part2

TIGHT_FROM = 28  # hit points: a weaker boss falls too soon for that


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> Boss:
        hit_points = rng.randint(size - size // 6, size + size // 6)
        return Boss(hit_points, rng.randint(1, 7) if rare else rng.randint(8, max(10, 500 // size)))

    def fit(boss: Boss) -> bool:
        hard, easy = (part(boss, **META.defaults(1)) for part in (part2, part1))
        return rare or ((size < TIGHT_FROM or hard > easy) and not rarity(boss))

    boss = retry(make, fit)
    return f"Hit Points: {boss.hit_points}\nDamage: {boss.damage}\n"


def rarity(boss: Boss) -> str | None:
    if boss.damage <= 7:
        return "a blow that the shield would stop altogether"
    for toll in (0, 1):
        with suppress(PuzzleError):
            if _wins_late(boss, toll, **META.defaults(1)):
                return "a cheapest win in which poison kills the boss as your turn begins"
    return None


def _wins_late(boss: Boss, toll: int, hit_points: int, mana: int) -> bool:
    def onward(fight: Fight) -> Iterator[tuple[Fight, int]]:
        for spell in castable(fight) if fight.you > 0 else ():
            then = after(fight, spell, boss.damage, toll)
            # A blow that would kill you stops the round before your turn begins.
            if then.boss > 0 or after(fight, spell, fight.you + 9, toll).boss <= 0:
                yield then, COSTS[spell]

    best = cheapest_win(boss, hit_points, mana, toll).cost
    start = Fight(hit_points - toll, mana, boss.hit_points)
    return first_win(cheapest_first([start], onward, estimate=least_mana)).cost > best
