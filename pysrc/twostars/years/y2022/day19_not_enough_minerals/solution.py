"""Not Enough Minerals: choose the next robot, and wait until it can be paid for."""

from itertools import pairwise
from math import prod
from typing import NamedTuple

from twostars.progress import tracked
from twostars.text import Text

from .factory import Costs, Plan, best_plans
from .meta import COST

FORM = (
    "Blueprint {id:natural}: Each ore robot costs {ore:natural} ore. "
    "Each clay robot costs {ore:natural} ore. "
    "Each obsidian robot costs {ore:natural} ore and {clay:natural} clay. "
    "Each geode robot costs {ore:natural} ore and {obsidian:natural} obsidian."
)
UNEATEN = 3  # blueprints in part 2


class Blueprint(NamedTuple):
    number: int
    costs: Costs


def parse(text: Text) -> list[Blueprint]:
    """A blueprint may go on over several lines."""
    starts = [i for i, line in enumerate(text.lines) if not i or not line.startswith("each")]
    whole = [" ".join(text.lines[low:high]) for low, high in pairwise([*starts, len(text)])]
    joined = Text(whole, [text.numbers[start] for start in starts], whole)
    return [
        Blueprint(number, ((a, 0, 0), (b, 0, 0), (c, clay, 0), (d, 0, obsidian)))
        for number, a, b, c, clay, d, obsidian in joined.each(FORM)
    ]


def part1(blueprints: list[Blueprint], *, minutes: int) -> int:
    return sum(b.number * plan.geodes for b, plan in zip(blueprints, plans(blueprints, minutes)))


def part2(blueprints: list[Blueprint], *, minutes: int) -> int:
    return prod(plan.geodes for plan in plans(blueprints[:UNEATEN], minutes))


def plans(blueprints: list[Blueprint], minutes: int) -> list[Plan]:
    every = [blueprint.costs for blueprint in blueprints]
    COST.check(max(max(cost) for costs in every for cost in costs))
    return best_plans(tracked(every), minutes)
