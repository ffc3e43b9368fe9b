"""The circle round the number that has just moved: move by move at first, then in leaps."""

from itertools import pairwise

from twostars.frames import Frame, Item, Panel, Trace, cells, ring
from twostars.progress import tracked
from twostars.words import brief

from .blocks import mixing
from .solution import OFFSETS, coordinates

SINGLY, LEAPS, SHOWN = 30, 40, 13


def trace(numbers: list[int], part: int, *, key: int, rounds: int) -> Trace:
    values, count = [number * key for number in numbers], len(numbers)
    moves = rounds * count
    stops = sorted({*range(min(moves, SINGLY)), *range(0, moves, moves // LEAPS + 1), moves})

    def circle(order: list[int], item: int, meaning: str) -> Panel:
        first = order.index(item) - SHOWN // 2 if count > SHOWN else 0
        near = [order[(first + step) % count] for step in range(min(count, SHOWN))]
        items: list[Item] = [(brief(numbers[i]), "hot" if i == item else "plain") for i in near]
        title = "The circle" if key == 1 else f"The circle, in multiples of {key:,}"
        return ring(title, items + ["…"] * (count > SHOWN), key={"hot": meaning})

    stretches = tracked(list(pairwise(stops)))
    for order, done in zip(mixing(values, stretches, watched=True), stops):
        lap, item = divmod(done - 1, count)
        if done:
            caption = (
                f"Round {lap + 1:,}, move {item + 1:,}: without its whole laps, "
                f"{brief(values[item])} goes {values[item] % max(1, count - 1):,} forward."
            )
            yield Frame(caption, [circle(order, item, "just moved")])
        else:
            yield Frame("The numbers form a circle.", [circle(order, 0, "first to move")])
    found = coordinates(values, order)
    marked: list[Item] = [(brief(value), "gold") for value in found]
    panels = [circle(order, values.index(0), "zero"), cells("After zero", marked, indices=OFFSETS)]
    yield Frame(f"The three coordinates add up to {brief(sum(found))}.", panels, sum(found))
