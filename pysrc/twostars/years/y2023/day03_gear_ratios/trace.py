"""The schematic filling with colour, as each number or each star is judged."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Legend, Trace, grid, window
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import brief, plural

from .solution import NOT_SYMBOLS, numbers, ratio, stars

Judged = tuple[str, int, list[Cell]]  # a caption, a score, and the cells that it is about
LEGEND: Legend = {
    ".": ("empty", "empty"),
    "n": ("number", "dim"),
    "s": ("symbol", "solid"),
    "y": ("counted", "green"),
    "x": ("not counted", "bad"),
}
DIGITS: Legend = dict.fromkeys("0123456789", ("digit", "blue"))


def trace(schematic: Grid, part: int) -> Trace:
    symbols = sorted(set(schematic) - NOT_SYMBOLS)
    kinds = dict.fromkeys("0123456789", "n") | dict.fromkeys(symbols, "s")
    plain, rows = schematic.with_cells(schematic.translate(str.maketrans(kinds))), schematic.rows()
    legend: Legend = {".": LEGEND["."], **DIGITS, **dict.fromkeys(symbols, ("symbol", "violet"))}
    marks: dict[str, list[Cell]] = {"y": [], "x": []}

    def frame(caption: str, cells: list[Cell]) -> Frame:
        x, y = schematic.point(cells[0])
        across, down = window(schematic.width, x, 15), window(schematic.height, y, 11)
        shown = (rows[row][across.start : across.stop] for row in down)
        points = [(u, v) for u, v in map(schematic.point, cells) if u in across]
        lit = [(u - across.start, v - down.start) for u, v in points]
        close = grid("Close up", shown, legend, lit=lit, letters=True)
        return Frame(caption, [chart("The schematic", plain, LEGEND, marks)[0], close])

    total, cells = 0, schematic.cells()[:1]
    for caption, score, cells in _parts(schematic) if part == 1 else _gears(schematic):
        total += score
        marks["y" if score else "x"] += cells
        yield partial(frame, f"{caption} The total is {brief(total)}.", cells)
    summed = "part numbers" if part == 1 else "gear ratios"
    yield frame(f"The {summed} add up to {brief(total)}.", cells)._replace(answer=total)


def _parts(schematic: Grid) -> Iterator[Judged]:
    for value, cells, symbols in numbers(schematic):
        touches = f"“{schematic[symbols[0]]}”" if symbols else "no symbol"
        yield f"{brief(value)} touches {touches}.", value * bool(symbols), list(cells)


def _gears(schematic: Grid) -> Iterator[Judged]:
    for star, beside in sorted(stars(schematic, numbers(schematic)).items()):
        caption = f"A star beside {plural(len(beside), 'number')} is no gear."
        if len(beside) == 2:
            caption = f"A gear joins {brief(beside[0].value)} and {brief(beside[1].value)}."
        yield caption, ratio(beside), [star, *(cell for number in beside for cell in number.cells)]
