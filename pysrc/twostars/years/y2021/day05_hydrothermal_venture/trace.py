"""The lines drawn one by one, with a close look at the counts round the latest."""

from itertools import accumulate

from twostars.frames import Legend, Line, Panel, Trace, grid, path, window
from twostars.frames.stories import evolution
from twostars.words import plural

from .solution import Floor, Vent

LEGEND: Legend = {".": ("clear", "empty"), "1": ("one line", "blue"), "2": ("overlap", "gold")}


def trace(vents: list[Vent], part: int) -> Trace:
    floor, chosen = Floor(vents), [vent for vent in vents if part == 2 or vent.straight]
    low, high = floor.low, floor.high

    def picture(state: tuple[int, int]) -> list[Panel]:
        drawn = [[(x1, y1), (x2, y2)] for x1, y1, x2, y2 in chosen[: state[0]][-500:]]
        lines = [Line(ends, "hot" if ends is drawn[-1] else "blue") for ends in drawn]
        x, y = drawn[-1][0] if drawn else low
        columns, rows = (
            window(floor.width, x - low.x, 40),
            window(high.y - low.y + 1, y - low.y, 40),
        )
        near = ("".join(".12"[floor.counts[v * floor.width + u]] for u in columns) for v in rows)
        whole = path("The lines", lines, bounds=(*low, *high))
        return [whole, grid(f"Round ({x}, {y})", near, LEGEND)]

    return evolution(
        enumerate(accumulate(map(floor.draw, chosen), initial=0)),
        picture,
        lambda done, state: f"With {plural(done, 'line')} drawn: {plural(state[1], 'overlap')}.",
        lambda state: (f"Lines overlap at {plural(state[1], 'point')}.", state[1]),
    )
