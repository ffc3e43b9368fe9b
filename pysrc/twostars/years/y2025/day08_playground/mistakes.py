from itertools import islice

from twostars.lib.groups import Groups
from twostars.spec import mistake

from .pairs import Box, closest_first
from .solution import joining, largest_three, part1, part2


@mistake(part=1)
def idle_pairs_not_counted(boxes: list[Box], *, connections: int) -> int:
    """You get this if a pair already in one circuit is skipped without using up a connection."""
    circuits = Groups(len(boxes))
    list(islice(joining(circuits, closest_first(boxes)), connections))
    first, second, third, *_ = [*circuits.sizes(), 1, 1]
    return first * second * third


@mistake(part=1)
def each_pair_both_ways(boxes: list[Box], *, connections: int) -> int:
    """You get this if each pair is listed both ways round, and so uses up two connections."""
    return part1(boxes, connections=(connections + 1) // 2)


@mistake(part=1)
def connections_of_the_example(boxes: list[Box], *, connections: int) -> int:
    """You get this if you still make the example's 10 connections."""
    return largest_three(boxes, islice(closest_first(boxes), 10))


@mistake(part=2)
def product_in_32_bits(boxes: list[Box]) -> int:
    """You get this if the two X coordinates are multiplied in 32 bits."""
    return (part2(boxes) + 2**31) % 2**32 - 2**31
