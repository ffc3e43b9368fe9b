"""The rolls going, wave after wave, until only the dense cores stand."""

from collections.abc import Iterator
from itertools import islice

from twostars.frames import Legend, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import waves

LEGEND: Legend = {
    ".": ("floor", "empty"),
    "@": ("roll", "blue"),
    "x": ("can be reached now", "hot"),
    "-": ("taken away", "dim"),
}
Stage = tuple[list[Cell], list[Cell]]  # the rolls taken away, and those reached now


def trace(floor: Grid, part: int, *, crowd: int) -> Trace:
    def stages() -> Iterator[Stage]:
        gone: list[Cell] = []
        yield gone, []
        for wave in islice(waves(floor, crowd), 1 if part == 1 else None):
            yield gone, wave
            gone += wave * (part == 2)

    def caption(number: int, stage: Stage) -> str:
        if not number:
            return f"The floor holds {plural(floor.count('@'), 'roll')}."
        return f"Wave {number:,}: {plural(len(stage[1]), 'roll')} with under {crowd} neighbours."

    def ending(stage: Stage) -> tuple[str, int]:
        count = len(stage[1] if part == 1 else stage[0])
        return (
            f"The forklifts can {'reach' if part == 1 else 'take'} {plural(count, 'roll')}.",
            count,
        )

    return evolution(
        stages(),
        lambda s: chart("The floor", floor, LEGEND, {"x": s[1], "-": s[0]}),
        caption,
        ending,
    )
