"""RPG Simulator 20XX: whoever needs fewer blows wins, and you strike first."""

from collections.abc import Iterable
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text

from .shop import Gear, outfits


class Boss(NamedTuple):
    hit_points: int
    damage: int
    armor: int


def parse(text: Text) -> Boss:
    [hit_points] = text.line(0, "Hit Points: {hit_points:natural}")
    [damage] = text.line(1, "Damage: {damage:natural}")
    [armor] = text.line(2, "Armor: {armor:natural}")
    text.ends_after(3)
    text.check([hit_points], bool, "a boss with at least one hit point")
    return Boss(hit_points, damage, armor)


def part1(boss: Boss, *, hit_points: int) -> int:
    return cheapest(gear for gear in outfits() if wins(gear, boss, hit_points))


def part2(boss: Boss, *, hit_points: int) -> int:
    return dearest(gear for gear in outfits() if not wins(gear, boss, hit_points))


def wins(gear: Gear, boss: Boss, hit_points: int) -> bool:
    yours, theirs = blows(gear, boss, hit_points)
    return yours <= theirs


def blows(gear: Gear, boss: Boss, hit_points: int) -> tuple[int, int]:
    """How many you need to fell the boss, and how many it needs to fell you."""
    dealt, taken = max(1, gear.damage - boss.armor), max(1, boss.damage - gear.armor)
    return -(-boss.hit_points // dealt), -(-hit_points // taken)


def cheapest(winners: Iterable[Gear]) -> int:
    if costs := [gear.cost for gear in winners]:
        return min(costs)
    raise NoAnswer("Nothing in the shop beats this boss.")


def dearest(losers: Iterable[Gear]) -> int:
    if costs := [gear.cost for gear in losers]:
        return max(costs)
    raise NoAnswer("Every outfit beats this boss, so there is no way to lose.")
