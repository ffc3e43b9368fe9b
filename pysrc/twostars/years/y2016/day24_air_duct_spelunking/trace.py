"""The robot on the best route, beside the distances from which that was chosen."""

from functools import partial
from itertools import pairwise

from twostars.frames import Frame, Item, Legend, Panel, Trace, grid, table
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import breadth_first, first
from twostars.words import plural

from .solution import DIGITS, best_tour, distances, points

LEGEND: Legend = {
    ".": ("duct", "empty"),
    "#": ("wall", "dim"),
    "o": ("the route", "blue"),
    "@": ("the robot", "hot"),
    **dict.fromkeys(DIGITS, ("a point", "gold")),
}
WHOLE = 20_000  # squares: a smaller map is never cut, and its points are named


def trace(ducts: Grid, part: int) -> Trace:
    between, cells = distances(ducts), points(ducts)
    steps, order = best_tour(between, home=part == 2)
    names = [ducts[cell] for cell in cells]
    trail: list[Cell] = []

    def picture(leg: tuple[int, int] | None) -> list[Panel]:
        marks = {"o": trail, **{ducts[cell]: [cell] for cell in cells}, "@": trail[-1:]}
        maps = chart("The ducts", ducts, LEGEND, marks, focus=(trail or cells)[-1])
        if len(ducts) < WHOLE:
            labels = [(x + 1, y, name) for name, (x, y) in zip(names, map(ducts.point, cells))]
            maps[0] = grid("The ducts", ducts.painted(marks).rows(), LEGEND, labels=labels)
        return [*maps, _distances(names, between, order, leg)]

    def frame(leg: tuple[int, int]) -> Frame:
        caption = f"The robot is on its way from {names[leg[0]]} to {names[leg[1]]}."
        return Frame(caption, picture(leg))

    for a, b in pairwise(order):
        for cell in _way(ducts, cells[a], cells[b]):
            trail.append(cell)
            yield partial(frame, (a, b))
    route = ", ".join(names[point] for point in order)
    yield Frame(f"The best order is {route}: {plural(steps, 'step')}.", picture(None), steps)


def _way(ducts: Grid, start: Cell, goal: Cell) -> list[Cell]:
    search = breadth_first([start], lambda at: ducts.around(at, but="#"))
    return first(search, lambda at: at == goal, "The way is blocked.").route()[1:]


def _distances(
    names: list[str], between: list[list[int]], order: tuple[int, ...], leg: tuple[int, int] | None
) -> Panel:
    legs = set(pairwise(order))
    rows: list[list[Item]] = [
        [
            names[a],
            *(
                (n, "hot" if (a, b) == leg else "blue" if (a, b) in legs else "dim")
                for b, n in enumerate(row)
            ),
        ]
        for a, row in enumerate(between)
    ]
    return table("Distances", ["From", *names], rows, key={"blue": "on the best route"})
