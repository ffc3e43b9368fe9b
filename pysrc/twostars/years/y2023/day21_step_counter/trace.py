"""The chequered diamond as it grows, and then the kinds of garden that part 2 adds up."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.frames.ledgers import Ledger
from twostars.lib.bitboard import Board, from_rows, to_rows
from twostars.lib.grids import Grid
from twostars.lib.idioms import sign
from twostars.lib.points import Point
from twostars.words import brief, plural

from .solution import is_stuck, part1, part2, unrolled
from .tiling import Kind, from_start, has_clear_border, kinds

LEGEND: Legend = {
    ".": ("plot", "empty"),
    "#": ("rock", "solid"),
    "O": ("a walk can end here", "blue"),
    "+": ("first reached now", "hot"),
    "S": ("start", "gold"),
}
PLANE: Legend = {".": ("to come", "empty"), "o": ("counted", "blue"), "+": ("this kind", "hot")}
REACH = 7  # gardens drawn on each side of the start


def trace(garden: Grid, part: int, *, steps: int) -> Trace:
    answer = (part1 if part == 1 else part2)(garden, steps=steps)
    closing = f"After {plural(steps, 'step')} the walk can end on {plural(answer, 'plot')}."
    shown = steps if part == 1 else min(steps, 2 * garden.width + garden.width // 2, 79)
    area = garden if part == 1 else unrolled(garden, shown)
    for step, ends, ring in _growing(area, shown):
        yield partial(_frame, area, step, ends, ring)
    if part == 1 or steps == shown or not has_clear_border(garden) or is_stuck(garden):
        yield Frame(closing, _frame(area, step, ends, ring).panels, answer)
        return
    ledger, total = Ledger("Kinds of garden", "Garden", "Plots", "Total"), 0
    counted: list[Kind] = []
    for kind in kinds(garden):
        plots = kind.reached(steps, garden.width)
        total += plots
        counted.append(kind)
        where = f"{kind.place} and beyond" if kind.repeats else str(kind.place)
        caption = f"In garden {where}, the walk can end on {plural(plots, 'plot')}."
        yield ledger.step(caption, [where, brief(plots), brief(total)], partial(_plane, counted))
    yield ledger.end(closing, total)


def _growing(area: Grid, steps: int) -> Iterator[tuple[int, Board, Board]]:
    """Where a walk can end after each step, and which of those plots are new."""
    ends = [0, 0]
    for step, ring in zip(range(steps + 1), from_start(area)):
        ends[step % 2] |= ring
        yield step, ends[step % 2], ring
    if step < steps:
        yield steps, 0 if is_stuck(area) else ends[steps % 2], 0


def _frame(area: Grid, step: int, ends: Board, ring: Board) -> Frame:
    rocks, start = (from_rows(area.rows(), mark, area.stride) for mark in "#S")
    layers = {"#": rocks, "O": ends, "+": ring, "S": start}
    rows = to_rows(layers, area.width, area.height, area.stride)
    x, y = area.point(area.find("S"))
    across = window(area.width, x, 160)
    near = (rows[row][across.start : across.stop] for row in window(area.height, y, 160))
    caption = (
        f"After {plural(step, 'step')} the walk can end on {plural(ends.bit_count(), 'plot')}."
    )
    return Frame(caption, [grid("The garden", near, LEGEND)])


def _holds(kind: Kind, place: Point) -> bool:
    beyond = (sign(a) == sign(b) and abs(a) >= abs(b) for a, b in zip(place, kind.place))
    return all(beyond) if kind.repeats else place == kind.place


def _plane(counted: list[Kind]) -> Panel:
    def mark(x: int, y: int) -> str:
        holders = [kind for kind in counted if _holds(kind, Point(x, y))]
        return "." if not holders else "+" if holders[0] is counted[-1] else "o"

    reach = range(-REACH, REACH + 1)
    return grid("The nearest gardens", ("".join(mark(x, y) for x in reach) for y in reach), PLANE)
