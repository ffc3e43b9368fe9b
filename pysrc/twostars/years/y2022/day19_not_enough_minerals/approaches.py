from itertools import count
from math import prod

from twostars.progress import share
from twostars.spec import Approach

from .factory import GEODE, Costs
from .meta import PLANS
from .solution import UNEATEN, Blueprint


def most_geodes(costs: Costs, minutes: int) -> int:
    useful = [*map(max, zip(*costs)), minutes]
    best, stack = 0, [(minutes, 0, [0, 0, 0], [1, 0, 0, 0])]
    for _ in PLANS.over(count()):
        if not stack:
            break
        left, geodes, stock, robots = stack.pop()
        best = max(best, geodes)
        if geodes + left * (left - 1) // 2 <= best:
            continue
        for robot, cost in enumerate(costs):
            needs = [(price - held, rate) for price, held, rate in zip(cost, stock, robots)]
            waits = [-(-short // rate) if rate else left for short, rate in needs if short > 0]
            spent = max(waits, default=0) + 1
            if spent < left and robots[robot] < useful[robot]:
                kept = [rate * spent - short for short, rate in needs]
                more = [rate + (kind == robot) for kind, rate in enumerate(robots)]
                stack.append((left - spent, geodes + (left - spent) * (robot == GEODE), kept, more))
    return best


def each_best(blueprints: list[Blueprint], minutes: int) -> list[int]:
    found = []
    for index, blueprint in enumerate(blueprints):
        with share(index / len(blueprints), (index + 1) / len(blueprints)):
            found.append(most_geodes(blueprint.costs, minutes))
    return found


def qualities(blueprints: list[Blueprint], *, minutes: int) -> int:
    return sum(b.number * best for b, best in zip(blueprints, each_best(blueprints, minutes)))


def product(blueprints: list[Blueprint], *, minutes: int) -> int:
    return prod(each_best(blueprints[:UNEATEN], minutes))


APPROACHES = (
    Approach(
        "loose-bound",
        "A geode robot every minute",
        "Exponential, lightly pruned",
        "Drops a plan only if a new geode robot in every minute left could not make it win.",
        qualities,
        product,
    ),
)
