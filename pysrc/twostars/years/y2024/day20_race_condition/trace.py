"""A racer on the track, and where the cheats from that place come out."""

from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.kernel import I32, Memory
from twostars.lib.grids import Cell, Grid
from twostars.progress import chunks
from twostars.words import plural

from .timing import NEVER, cheats_by_cell, timed

LEGEND: Legend = {
    "#": ("wall", "dim"),
    ".": ("track ahead", "empty"),
    "S": ("start and end", "gold"),
    "E": ("start and end", "gold"),
    "o": ("track behind", "blue"),
    "*": ("a good cheat ends here", "hot"),
    "@": ("the racer", "solid"),
}


def trace(track: Grid, part: int, *, saving: int, cheat: int) -> Trace:
    with Memory() as memory:
        times = timed(memory, track)
        from_start, to_end = times.from_start[:], times.to_end[:]
        reached = [cell for cell in track.cells(".SE") if from_start[cell] < NEVER]
        order = sorted(reached, key=from_start.__getitem__)
        by_cell = memory.zeros(I32, len(track))
        for low, high in chunks(len(track)):
            cheats_by_cell(times, by_cell, low, high, saving, cheat)
        counts = list(map(by_cell[:].__getitem__, order))
    reach = range(-cheat, cheat + 1)
    jumps = [(x, y) for x in reach for y in reach if abs(x) + abs(y) <= cheat]

    def frame(caption: str, cell: Cell, behind: int) -> Frame:
        here, spare = track.point(cell), times.best - saving - from_start[cell]
        near = filter(track.holds, here.around(jumps))
        good = [
            track.cell(at) for at in near if to_end[track.cell(at)] + here.distance(at) <= spare
        ]
        marks = {"o": order[:behind], "*": good, **{m: track.cells(m) for m in "SE"}, "@": [cell]}
        return Frame(caption, chart("The racetrack", track, LEGEND, marks, focus=cell))

    total = 0
    for index, (cell, count) in enumerate(zip(order, counts)):
        total += count
        if count and (index < 20 or index % (1 + len(order) // 100) == 0):
            when = f"At picosecond {from_start[cell]:,}, {plural(count, 'cheat')}"
            caption = f"{when} can save {saving:,} or more: {total:,} so far."
            yield partial(frame, caption, cell, index)
    richest = counts.index(max(counts))
    caption = f"In all, {plural(total, 'cheat')} can save {saving:,} or more."
    caption += f" The most from one place is {counts[richest]:,}." * bool(total)
    yield frame(caption, order[richest], richest)._replace(answer=total)
