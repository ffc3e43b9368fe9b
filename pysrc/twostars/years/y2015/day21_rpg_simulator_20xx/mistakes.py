from itertools import product

from twostars.spec import mistake

from .shop import HANDS, RINGS, SUITS, WEAPONS, Gear, outfits, together
from .solution import Boss, blows, cheapest, dearest, wins


def _wins_rounded_down(gear: Gear, boss: Boss, hit_points: int) -> bool:
    dealt, taken = max(1, gear.damage - boss.armor), max(1, boss.damage - gear.armor)
    return boss.hit_points // dealt <= hit_points // taken


@mistake(part=1)
def rounded_down(boss: Boss, *, hit_points: int) -> int:
    """You get this if the blows to a kill are rounded down. What is left takes a whole blow."""
    return cheapest(gear for gear in outfits() if _wins_rounded_down(gear, boss, hit_points))


@mistake(part=1)
def boss_strikes_first(boss: Boss, *, hit_points: int) -> int:
    """You get this if the boss wins when you both need as many blows. You strike first."""
    fights = ((gear, *blows(gear, boss, hit_points)) for gear in outfits())
    return cheapest(gear for gear, yours, theirs in fights if yours < theirs)


@mistake(part=2)
def same_ring_twice(boss: Boss, *, hit_points: int) -> int:
    """You get this if the same ring can be bought twice."""
    choices = product(WEAPONS, SUITS, [*HANDS, *zip(RINGS, RINGS)])
    bought = (together(weapon, *suit, *rings) for weapon, suit, rings in choices)
    return dearest(gear for gear in bought if not wins(gear, boss, hit_points))


@mistake(part=2)
def unarmed(boss: Boss, *, hit_points: int) -> int:
    """You get this if you may go without a weapon."""
    choices = product([*WEAPONS, Gear("fists", 0, 0, 0)], SUITS, HANDS)
    bought = (together(weapon, *suit, *rings) for weapon, suit, rings in choices)
    return dearest(gear for gear in bought if not wins(gear, boss, hit_points))
