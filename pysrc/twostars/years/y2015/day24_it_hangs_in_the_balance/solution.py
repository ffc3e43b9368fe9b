"""It Hangs in the Balance: rank the smallest groups, and prove that the rest splits."""

from collections.abc import Iterator
from itertools import count
from math import prod

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import brief

from .meta import PACKAGES, TRIES
from .packing import Group, Packer, without


def parse(text: Text) -> list[int]:
    weights = text.integers(minimum=1)
    PACKAGES.check(len(weights))
    return weights


def part1(weights: list[int], *, groups: int) -> int:
    return prod(best_load(weights, groups)[0])


part2 = part1


def best_load(weights: list[int], groups: int) -> list[Group]:
    """All the groups, with the passenger's first."""
    packer = packer_for(weights, groups)
    for front in fronts(packer, weights, groups):
        if (others := packer.split(without(weights, front))) is not None:
            return [front, *others]
    raise NoAnswer(f"The packages cannot be split into {groups} groups of equal weight.")


def fronts(packer: Packer, weights: list[int], groups: int) -> Iterator[Group]:
    """The groups of the right weight that could be the smallest, best first."""
    heaviest_first = without(weights, ())
    for size in range(1, len(weights) // groups + 1):
        yield from sorted(packer.choices(heaviest_first, size, packer.share), key=prod)


def packer_for(weights: list[int], groups: int) -> Packer:
    share, spare = divmod(sum(weights), groups)
    if spare:
        raise NoAnswer(f"The packages weigh {brief(sum(weights))}, which {groups} does not divide.")
    return Packer(share, TRIES.over(count()))
