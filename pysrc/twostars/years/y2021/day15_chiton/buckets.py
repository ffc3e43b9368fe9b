"""Dijkstra's search with a list of cells for each total risk, modulo 10.

A cell costs the same from every side, so the first way to reach it is the cheapest, and it joins
one list, once.
"""

from collections.abc import Sequence

from twostars.kernel import I32, U8, Memory, kernel
from twostars.lib.grids import Cell, Grid
from twostars.progress import chunks


def totals(cave: Grid, start: Cell, goal: Cell) -> Sequence[int]:
    """For each cell its least total risk, with 1 for the start, or 0 if the goal came first."""
    with Memory() as memory:
        risks = memory.array(U8, cave.encode())
        reached, links, heads = (memory.zeros(I32, size) for size in (len(cave), len(cave), 10))
        reached[start], heads[1] = 1, start
        for low, high in chunks(9 * (cave.width + cave.height)):
            spread(risks, reached, links, heads, cave.stride, low, high)
            if reached[goal]:
                break
        return reached[:]


@kernel
def spread(
    risks: U8, reached: I32, links: I32, heads: I32, stride: int, low: int, high: int
) -> None:
    """Move on from the cells whose total is from `low` to below `high`."""
    for total in range(low, high):
        at = heads[total % 10]
        heads[total % 10] = 0
        while at:
            for near in (at + 1, at + stride, at - 1, at - stride):
                risk = risks[near] - ord("0")  # below 0 on the border
                if risk > 0 and not reached[near]:
                    reached[near] = total + risk
                    links[near] = heads[(total + risk) % 10]
                    heads[(total + risk) % 10] = near
            at = links[at]
