"""The battle to the letter, a round at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from .armies import IMMUNE, Group


class Round(NamedTuple):
    units: list[int]  # of each group, afterwards
    kills: dict[int, tuple[int, int]]  # for each attacker, its target and the units that died


def rounds(groups: list[Group], boost: int) -> Iterator[Round]:
    """Every round in which a unit dies. Of equal initiatives, the one listed first is ahead."""
    units = [group.units for group in groups]

    def power(i: int) -> int:
        return units[i] * (groups[i].damage + (boost if groups[i].army == IMMUNE else 0))

    def damage(attacker: int, defender: int) -> int:
        return power(attacker) * groups[attacker].factor(groups[defender])

    while True:
        alive = [i for i, count in enumerate(units) if count]
        targets: dict[int, int] = {}
        free = set(alive)
        for i in sorted(alive, key=lambda i: (-power(i), -groups[i].initiative)):
            hurt = [
                (hit, power(j), groups[j].initiative, -j) for j in free if (hit := damage(i, j))
            ]
            if hurt:
                targets[i] = -max(hurt)[-1]
                free.remove(targets[i])
        kills = {}
        for i in sorted(targets, key=lambda i: (-groups[i].initiative, i)):
            target = targets[i]
            killed = min(units[target], damage(i, target) // groups[target].hit_points)
            units[target] -= killed
            kills[i] = target, killed
        if not any(killed for _, killed in kills.values()):
            return
        yield Round(list(units), kills)
