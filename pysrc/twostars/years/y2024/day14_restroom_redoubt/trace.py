"""The robots on the move. Part 2 watches one round of each axis, then leaps to the picture."""

from functools import partial
from math import prod

from twostars.frames import Frame, Legend, Line, Panel, Trace, series
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Robot, axes, part2, quadrants, tiles, variance

LEGEND: Legend = {".": ("floor", "empty"), "#": ("robot", "green")}
MIDDLE: Legend = {"+": ("in no quadrant", "dim")}


def trace(robots: list[Robot], part: int, *, width: int, height: int, seconds: int = 0) -> Trace:
    across, down = axes(robots, width, height)
    room, legend = Grid.filled(width, height), LEGEND

    def view(second: int) -> list[Panel]:
        return chart("The room", room, legend, {"#": map(room.cell, tiles(across, down, second))})

    def frame(caption: str, second: int, *more: Panel) -> Frame:
        return Frame(caption, [*view(second), *more])

    if part == 1:
        middle = [(width // 2, y) for y in range(height * (width % 2))]
        middle += [(x, height // 2) for x in range(width * (height % 2))]
        room, legend = room.painted({"+": map(room.cell, middle)}), {**LEGEND, **MIDDLE}
        for second in range(0, seconds, 1 + seconds // 200):
            yield partial(frame, f"The robots have moved for {plural(second, 'second')}.", second)
        counts = quadrants(tiles(across, down, seconds), width, height)
        product = f"{' × '.join(map(str, counts))} = {prod(counts):,}"
        caption = f"After {plural(seconds, 'second')}, the quadrants give {product}."
        yield Frame(caption, view(seconds), prod(counts))
        return

    answer = int(part2(robots, width=width, height=height).value)
    lines = [Line([], "blue", "of the columns"), Line([], "violet", "of the rows")]
    for second in range(max(width, height)):
        lines = [
            line._replace(points=[*line.points, (second, round(variance(axis.places(second))))])
            for line, axis in zip(lines, (across, down))
        ]
        named = {"columns": across, "rows": down}
        bunched = " and ".join(name for name, axis in named.items() if axis.is_bunched(second))
        news = f"the {bunched} bunch together" if bunched else "the robots are scattered"
        spread = series("Spread", lines, axes=("Second", "Variance"))
        yield partial(frame, f"At second {second:,} {news}.", second, spread)
    caption = (
        f"Columns bunch at second {answer % width} of every {width}, rows at {answer % height} of "
        f"every {height}. Both do at second {answer:,}."
    )
    yield Frame(caption, [*view(answer), spread], answer)
