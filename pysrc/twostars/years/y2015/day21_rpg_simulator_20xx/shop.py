"""What is for sale, and every way to buy from it."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple


class Gear(NamedTuple):
    """One item, or a whole outfit."""

    name: str
    cost: int
    damage: int
    armor: int


WEAPONS = (
    Gear("dagger", 8, 4, 0),
    Gear("shortsword", 10, 5, 0),
    Gear("warhammer", 25, 6, 0),
    Gear("longsword", 40, 7, 0),
    Gear("greataxe", 74, 8, 0),
)
ARMOR = (
    Gear("leather", 13, 0, 1),
    Gear("chainmail", 31, 0, 2),
    Gear("splintmail", 53, 0, 3),
    Gear("bandedmail", 75, 0, 4),
    Gear("platemail", 102, 0, 5),
)
RINGS = (
    Gear("damage +1", 25, 1, 0),
    Gear("damage +2", 50, 2, 0),
    Gear("damage +3", 100, 3, 0),
    Gear("defense +1", 20, 0, 1),
    Gear("defense +2", 40, 0, 2),
    Gear("defense +3", 80, 0, 3),
)
SUITS = (*combinations(ARMOR, 0), *combinations(ARMOR, 1))
HANDS = tuple(rings for count in range(3) for rings in combinations(RINGS, count))


def outfits() -> Iterator[Gear]:
    for weapon, suit, rings in product(WEAPONS, SUITS, HANDS):
        yield together(weapon, *suit, *rings)


def together(*items: Gear) -> Gear:
    names, costs, damages, armors = zip(*items)
    return Gear(", ".join(names), sum(costs), sum(damages), sum(armors))
