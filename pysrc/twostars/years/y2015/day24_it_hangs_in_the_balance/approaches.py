from itertools import combinations
from math import prod

from twostars.errors import NoAnswer
from twostars.spec import Approach

from .packing import without
from .solution import packer_for


def every_combination(weights: list[int], *, groups: int) -> int:
    packer = packer_for(weights, groups)
    for size in range(1, len(weights) // groups + 1):
        fronts = [
            front
            for front, _ in zip(combinations(weights, size), packer.tries)
            if sum(front) == packer.share
        ]
        for front in sorted(fronts, key=prod):
            if packer.split(without(weights, front)) is not None:
                return prod(front)
    raise NoAnswer(f"The packages cannot be split into {groups} groups of equal weight.")


APPROACHES = (
    Approach(
        "every-combination",
        "Weigh every combination",
        "O(C(n, k))",
        "Weighs every choice of one package, then of two, and so on, with no early way out.",
        every_combination,
        every_combination,
    ),
)
