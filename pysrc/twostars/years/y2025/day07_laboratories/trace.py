"""The beams fanning out down the manifold, and in part 2 the timelines in each column."""

from collections.abc import Iterator

from twostars.frames import Legend, Line, Panel, Trace, series
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import Level, descent

LEGEND: Legend = {
    ".": ("empty", "empty"),
    "S": ("start", "gold"),
    "^": ("splitter", "solid"),
    "|": ("beam", "blue"),
    "*": ("splitter that was hit", "hot"),
}


def trace(manifold: Grid, part: int) -> Trace:
    beams: list[Cell] = []
    split: list[Cell] = []

    def levels() -> Iterator[Level]:
        for level in descent(manifold):
            inside = (x for x in level.timelines if 0 <= x < manifold.width)
            beams.extend(manifold.cell((x, level.y)) for x in inside)
            split.extend(manifold.cell((x, level.y)) for x in level.hit)
            if level.hit or len(beams) == 1 or level.y == manifold.height - 1:
                yield level

    def picture(level: Level) -> list[Panel]:
        marks = {"|": beams[1:], "*": split}
        panels = chart("The manifold", manifold, LEGEND, marks)
        if part == 2:
            total, columns = sum(level.timelines.values()), sorted(level.timelines.items())
            bars = Line([(x + 1, round(100 * count / total, 2)) for x, count in columns], "blue")
            axes = "Column", "% of timelines"
            panels.append(series("Where the timelines are", [bars], axes=axes, bars=True))
        return panels

    def tally(level: Level) -> tuple[str, int]:
        count = len(split) if part == 1 else sum(level.timelines.values())
        return plural(count, "split" if part == 1 else "timeline"), count

    def caption(_: int, level: Level) -> str:
        hit = plural(len(level.hit), "splitter")
        return f"Row {level.y + 1:,} has {hit} in a beam's way. That makes {tally(level)[0]}."

    def ending(level: Level) -> tuple[str, int]:
        words, count = tally(level)
        return f"The beams leave the manifold, with {words} in all.", count

    return evolution(levels(), picture, caption, ending)
