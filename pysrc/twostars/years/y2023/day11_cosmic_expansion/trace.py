"""A line sweeps down the image and then across it, counting the pairs that it parts."""

from functools import partial

from twostars.frames import Legend, Panel, Trace
from twostars.frames.ledgers import Ledger
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import brief, plural

from .solution import crossings

LEGEND: Legend = {
    ".": ("space", "empty"),
    ":": ("empty line, which grows", "dim"),
    "=": ("this line", "hot"),
    "#": ("galaxy", "gold"),
}


def trace(sky: Grid, part: int, *, growth: int = 2) -> Trace:
    rows, columns = sky.rows(), sky.columns()

    def cells(axis: str, index: int) -> range:
        if axis == "row":
            return range(sky.cell((0, index)), sky.cell((sky.width, index)))
        return range(sky.cell((index, 0)), sky.cell((index, sky.height)), sky.stride)

    axes = {"row": rows, "column": columns}
    empty = [(axis, i) for axis in axes for i, line in enumerate(axes[axis]) if "#" not in line]
    marked = sky.painted({":": (cell for line in empty for cell in cells(*line))})

    def picture(line: range) -> Panel:
        return chart("The image", marked, LEGEND, {"=": (c for c in line if sky[c] != "#")})[0]

    ledger, total = Ledger("Lines", "Line", "Pairs", "Width", "Total"), 0
    for axis, lines in axes.items():
        for index, (pairs, width) in enumerate(crossings(lines, growth)):
            total += pairs * width
            yield ledger.step(
                f"Leaving {axis} {index + 1:,} costs {plural(width, 'step')}, "
                f"for {plural(pairs, 'pair')} of galaxies.",
                [f"{axis} {index + 1:,}", brief(pairs), brief(width), brief(total)],
                partial(picture, cells(axis, index)),
            )
    closing = f"The distances between all pairs add up to {brief(total)}."
    yield ledger.end(closing, total, partial(picture, range(0)))
