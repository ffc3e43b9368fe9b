"""Recursive Circus: the wrong program is where the odd towers lead, and its own disc is level."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import agreed
from twostars.text import Text

from .tower import Tower, read_tower


class Suspect(NamedTuple):
    name: str
    change: int  # of weight within its tower, which would level every disc below; 0 if any will do
    guilty: bool  # changing its own weight by that much levels the whole tower


def parse(text: Text) -> Tower:
    return read_tower(text)


def part1(tower: Tower) -> str:
    return tower.order[0]


def part2(tower: Tower) -> int:
    return agreed(
        (tower.weights[name] + change for name, change, guilty in suspects(tower) if guilty),
        "No change to one program's weight balances the tower.",
        "The tower can be balanced in several ways, which give different weights.",
    )


def weighed(tower: Tower) -> tuple[dict[str, int], set[str]]:
    """The weight of each program with all that it holds, and those with a tilted disc in that."""
    totals: dict[str, int] = {}
    tilted: set[str] = set()
    for name in reversed(tower.order):
        loads = [totals[above] for above in tower.held[name]]
        totals[name] = tower.weights[name] + sum(loads)
        if len(set(loads)) > 1 or not tilted.isdisjoint(tower.held[name]):
            tilted.add(name)
    return totals, tilted


def suspects(tower: Tower) -> Iterator[Suspect]:
    """From the bottom up, every program whose tower may hold the wrong weight."""
    totals, tilted = weighed(tower)
    if not tilted:
        raise NoAnswer("The tower is balanced already.")
    waiting = [(tower.order[0], 0)]
    for name, change in waiting:
        guilty = name not in tilted and tower.weights[name] + change >= 0
        yield Suspect(name, change, guilty)
        held = tower.held[name]
        loads = Counter(totals[above] for above in held)
        unsound = [above for above in held if above in tilted]
        if len(held) == 1:
            waiting.append((held[0], change))
        elif len(loads) == 2 and len(unsound) < 2:
            for above in unsound or held:
                needed = sum(loads) - 2 * totals[above]  # to reach the other of the two loads
                if loads[totals[above]] == 1 and change in (0, needed):
                    waiting.append((above, needed))
