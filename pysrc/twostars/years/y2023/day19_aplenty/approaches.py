from itertools import pairwise, product
from math import prod

from twostars.progress import counted
from twostars.spec import Approach

from .meta import SAMPLES
from .solution import ACCEPT, RATINGS, System, route


def between_thresholds(system: System) -> int:
    cuts = [{RATINGS.low, RATINGS.high + 1} for _ in range(4)]
    for rules, _ in system.workflows.values():
        for rule in rules:
            if rule.cut in RATINGS:
                cuts[rule.category].add(rule.cut)
    stretches = [list(pairwise(sorted(axis))) for axis in cuts]
    samples = prod(map(len, stretches))
    SAMPLES.check(samples)
    return sum(
        prod(high - low for low, high in box)
        for box in counted(product(*stretches), samples)
        if route(system.workflows, [low for low, _ in box])[-1] == ACCEPT
    )


APPROACHES = (
    Approach(
        "between-thresholds",
        "Try a part between thresholds",
        "O(rules⁴ × depth)",
        "Cuts each category at every threshold, and sorts one part from each of the small boxes.",
        part2=between_thresholds,
    ),
)
