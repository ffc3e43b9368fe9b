"""The search for a blueprint's best plan. Minerals and robots are numbered from ore to geode."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from twostars.kernel import I32, Memory, kernel

from .meta import PLANS

ORE, CLAY, OBSIDIAN, GEODE, NOTHING = range(5)
Costs = tuple[tuple[int, int, int], ...]  # of each robot, in ore, clay and obsidian


class Plan(NamedTuple):
    geodes: int
    builds: list[int]  # the robot that is begun in each minute, or NOTHING


class Factory(NamedTuple):
    costs: I32
    useful: I32  # the most that can be spent of each mineral in a minute
    stock: I32
    robots: I32
    builds: I32  # by the minutes left when the robot is ready
    best_builds: I32
    best: I32  # of one item, as is the next
    allowance: I32  # plans that may still be tried


@kernel
def ceiling(factory: Factory, left: int) -> int:
    """The further geodes if ore were free and every kind of robot had its own factory."""
    clay, obsidian = factory.stock[CLAY], factory.stock[OBSIDIAN]
    diggers, collectors, geodes = factory.robots[CLAY], factory.robots[OBSIDIAN], 0
    clay_cost = factory.costs[3 * OBSIDIAN + CLAY]
    obsidian_cost = factory.costs[3 * GEODE + OBSIDIAN]
    for later in range(left - 1, 0, -1):
        if obsidian >= obsidian_cost:
            obsidian -= obsidian_cost
            geodes += later
        obsidian += collectors
        if clay >= clay_cost:
            clay -= clay_cost
            collectors += 1
        clay += diggers
        diggers += 1
    return geodes


@kernel
def search(factory: Factory, left: int, geodes: int) -> None:
    """Try each robot as the next. `geodes` counts all that the robots so far will ever crack."""
    costs, useful, stock, robots, builds, best_builds, best, allowance = factory
    allowance[0] -= 1
    if geodes > best[0]:
        best[0] = geodes
        for minute in range(len(builds)):
            best_builds[minute] = builds[minute]
    if allowance[0] < 0 or geodes + ceiling(factory, left) <= best[0]:
        return
    for robot in range(GEODE, -1, -1):
        wait = 0
        for mineral in range(GEODE):
            short = costs[3 * robot + mineral] - stock[mineral]
            if short > 0:
                wait = max(wait, (short - 1) // robots[mineral] + 1 if robots[mineral] else left)
        later = left - wait - 1
        if later > 0 and (robot == GEODE or robots[robot] < useful[robot]):
            for mineral in range(GEODE):
                stock[mineral] += robots[mineral] * (wait + 1) - costs[3 * robot + mineral]
            robots[robot] += 1
            builds[later] = robot
            search(factory, later, geodes + later if robot == GEODE else geodes)
            builds[later] = NOTHING
            robots[robot] -= 1
            for mineral in range(GEODE):
                stock[mineral] -= robots[mineral] * (wait + 1) - costs[3 * robot + mineral]


def best_plans(blueprints: Iterable[Costs], minutes: int) -> list[Plan]:
    found, idle = [], [NOTHING] * minutes
    with Memory() as memory:
        for costs in blueprints:
            prices, useful = chain(*costs), map(max, zip(*costs))
            fields = prices, useful, [0, 0, 0], [1, 0, 0, 0], idle, idle, [0], [PLANS.most]
            factory = Factory(*(memory.array(I32, field) for field in fields))
            search(factory, minutes, 0)
            if factory.allowance[0] < 0:
                raise PLANS.error()
            found.append(Plan(factory.best[0], list(factory.best_builds[:])[::-1]))
    return found
