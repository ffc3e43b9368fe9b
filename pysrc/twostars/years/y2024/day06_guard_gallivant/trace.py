"""The guard's route winding through the lab, and then each loop that one obstruction makes."""

from contextlib import suppress
from functools import partial
from itertools import groupby

from twostars.errors import NoAnswer
from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.lib.points import COMPASS
from twostars.words import plural

from .leaps import traps
from .solution import Pose, patrol, trials

LAB: Legend = {".": ("floor", "empty"), "#": ("obstruction", "solid"), "^": ("the start", "green")}
WALKING: Legend = {**LAB, "o": ("visited", "blue"), "@": ("the latest straight", "hot")}
TRAPPED: Legend = {
    **LAB,
    "o": ("the way there", "dim"),
    "@": ("the loop", "blue"),
    "x": ("traps found", "gold"),
    "O": ("the new obstruction", "hot"),
}


def trace(lab: Grid, part: int) -> Trace:
    return _route(lab) if part == 1 else _loops(lab)


def _route(lab: Grid) -> Trace:
    visited: set[Cell] = set()

    def frame(caption: str, leg: list[Cell], answer: int | None = None) -> Frame:
        marks = {"o": list(visited), "@": leg, "^": [lab.find("^")]}
        return Frame(caption, chart("The lab", lab, WALKING, marks, focus=leg[-1]), answer)

    for heading, poses in groupby(patrol(lab), lambda pose: pose[1]):
        leg = [at for at, _ in poses]
        visited.update(leg)
        way = list(COMPASS.values())[heading]
        yield partial(frame, f"The guard goes {plural(len(leg) - 1, 'step')} {way}.", leg)
    yield frame(
        f"She leaves the lab, having visited {plural(len(visited), 'cell')}.", leg, len(visited)
    )


def _loops(lab: Grid) -> Trace:
    found = traps(lab, trials(lab))

    def frame(index: int) -> Frame:
        poses: list[Pose] = []
        with suppress(NoAnswer):
            poses.extend(patrol(lab.painted({"#": [found[index]]})))
        cells = [at for at, _ in poses]
        loop = cells[poses.index(poses[-1]) :]
        marks = {"o": cells, "x": found[:index], "@": loop, "O": [found[index]], "^": cells[:1]}
        caption = f"Trap {index + 1:,}: she circles {plural(len(set(loop)), 'cell')} for ever."
        return Frame(caption, chart("The lab", lab, TRAPPED, marks, focus=found[index]))

    # Each picture takes a whole patrol, so after the first few only some traps are shown.
    for index in range(len(found)):
        if index < 30 or index % (1 + len(found) // 60) == 0:
            yield partial(frame, index)
    marks = {"o": [at for at, _ in patrol(lab)], "x": found, "^": [lab.find("^")]}
    legend: Legend = {**LAB, "o": ("her own route", "dim"), "x": TRAPPED["x"]}
    closing = f"One obstruction traps the guard in {plural(len(found), 'place')}."
    yield Frame(closing, chart("The lab", lab, legend, marks), len(found))
