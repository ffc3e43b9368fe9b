"""The rules of the fight."""

from collections.abc import Iterator
from typing import NamedTuple


class Boss(NamedTuple):
    hit_points: int
    damage: int


class Fight(NamedTuple):
    """How things stand when you choose a spell. The last three are turns left."""

    you: int
    mana: int
    boss: int
    shield: int = 0
    poison: int = 0
    recharge: int = 0


COSTS = {"Magic Missile": 53, "Drain": 73, "Shield": 113, "Poison": 173, "Recharge": 229}


def castable(fight: Fight) -> Iterator[str]:
    active = {"Shield": fight.shield, "Poison": fight.poison, "Recharge": fight.recharge}
    return (spell for spell, cost in COSTS.items() if cost <= fight.mana and not active.get(spell))


def after(fight: Fight, spell: str, damage: int, toll: int) -> Fight:
    """Play on to your next choice, or to a death. The `toll` is paid as your turn begins."""
    you, mana, boss, shield, poison, recharge = fight
    mana -= COSTS[spell]
    match spell:
        case "Magic Missile":
            boss -= 4
        case "Drain":
            you, boss = you + 2, boss - 2
        case "Shield":
            shield = 6
        case "Poison":
            poison = 6
        case "Recharge":
            recharge = 5
    for turn in ("the boss's", "yours"):
        if poison:
            boss, poison = boss - 3, poison - 1
        if recharge:
            mana, recharge = mana + 101, recharge - 1
        if turn == "the boss's" and boss > 0:
            you -= max(1, damage - 7 if shield else damage) + toll
        shield = max(0, shield - 1)
        if boss <= 0 or you <= 0:
            break
    return Fight(you, mana, boss, shield, poison, recharge)
