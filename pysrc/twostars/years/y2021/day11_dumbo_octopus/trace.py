"""The octopuses after each step, glowing brighter until they flash."""

from functools import partial
from itertools import islice

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import ZERO, evolve, part1, part2

LEGEND: Legend = {
    "0": ("just flashed", "gold"),
    **dict.fromkeys("123456", ("charging", "empty")),
    **dict.fromkeys("789", ("nearly full", "blue")),
}


def trace(cavern: Grid, part: int, *, steps: int = 0) -> Trace:
    answer = part1(cavern, steps=steps) if part == 1 else part2(cavern)
    levels, flashes = cavern.encode(), 0

    def frame(caption: str, answer: int | None = None) -> Frame:
        now = cavern.with_cells(levels.decode())
        return Frame(caption, chart("The octopuses", now, LEGEND, letters=True), answer)

    yield frame("The energy levels at the start.")
    for step, levels in enumerate(islice(evolve(cavern), steps if part == 1 else answer), 1):
        flashes += levels.count(ZERO)
        lit = plural(levels.count(ZERO), "flash", "flashes")
        yield partial(frame, f"Step {step:,}: {lit}, and {flashes:,} so far.")
    if part == 1:
        yield frame(f"After {plural(steps, 'step')}: {plural(answer, 'flash', 'flashes')}.", answer)
    else:
        yield frame(f"Step {answer:,} is the first on which all flash.", answer)
