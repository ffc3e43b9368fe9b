"""Wizard Simulator 20XX: search by mana spent, so that the first win found is the cheapest."""

from collections.abc import Iterable, Iterator

from twostars.lib.search import Step, cheapest_first, first
from twostars.text import Text

from .duel import COSTS, Boss, Fight, after, castable
from .meta import FIGHTS


def parse(text: Text) -> Boss:
    [hit_points] = text.line(0, "Hit Points: {hit_points:natural}")
    [damage] = text.line(1, "Damage: {damage:natural}")
    text.ends_after(2)
    text.check([hit_points], bool, "a boss with at least one hit point")
    return Boss(hit_points, damage)


def part1(boss: Boss, *, hit_points: int, mana: int) -> int:
    return cheapest_win(boss, hit_points, mana, toll=0).cost


def part2(boss: Boss, *, hit_points: int, mana: int) -> int:
    return cheapest_win(boss, hit_points, mana, toll=1).cost


def cheapest_win(boss: Boss, hit_points: int, mana: int, toll: int) -> Step[Fight]:
    def onward(fight: Fight) -> Iterator[tuple[Fight, int]]:
        for spell in castable(fight) if fight.you > 0 else ():
            yield after(fight, spell, boss.damage, toll), COSTS[spell]

    start = Fight(hit_points - toll, mana, boss.hit_points)
    return first_win(cheapest_first([start], onward, estimate=least_mana))


def first_win(steps: Iterable[Step[Fight]]) -> Step[Fight]:
    return first(FIGHTS.over(steps), lambda fight: fight.boss <= 0, "No spells beat this boss.")


def least_mana(fight: Fight) -> int:
    """No spell harms the boss more cheaply than Poison, which deals 18 in all."""
    return max(0, fight.boss - 3 * fight.poison) * COSTS["Poison"] // 18
