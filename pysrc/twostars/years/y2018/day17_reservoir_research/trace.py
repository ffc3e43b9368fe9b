"""A view that follows the water down through the scan."""

from functools import partial

from twostars.frames import Frame, Panel, Tone, Trace, grid, window
from twostars.progress import report
from twostars.words import plural

from .solution import Vein
from .streams import Flow, Ground

ROWS, COLUMNS = 90, 130
LEGEND: dict[str, tuple[str, Tone]] = {
    ".": ("sand", "empty"),
    "#": ("clay", "solid"),
    "|": ("flowing water", "violet"),
    "~": ("settled water", "blue"),
}
DRAWN = b".|#~".ljust(256)  # by 2 × solid + wet


class View:
    """A window on the ground, which moves only when what happens nears its edge."""

    def __init__(self, ground: Ground):
        self.ground, self.height = ground, len(ground.wet) // ground.width
        self.xs = self.ys = range(0)
        self.drawn = DRAWN

    def show(self, at: int) -> list[Panel]:
        ground, (y, x) = self.ground, divmod(at, self.ground.width)
        if x not in self.xs[COLUMNS // 8 : -COLUMNS // 8]:
            self.xs = window(ground.width, x, COLUMNS)
        if y not in self.ys[ROWS // 8 : -ROWS // 8]:
            self.ys = window(self.height, y + ROWS // 6, ROWS)
        xs, ys = self.xs, self.ys
        rows = [self._row(y * ground.width + xs.start, len(xs)) for y in ys]
        title = (
            f"x={xs[0] + ground.left}..{xs[-1] + ground.left}, "
            f"y={ys[0] + ground.top}..{ys[-1] + ground.top}"
        )
        return [grid(title, rows, LEGEND)]

    def _row(self, start: int, length: int) -> str:
        solid, wet = (
            int.from_bytes(layer[start : start + length])
            for layer in (self.ground.solid, self.ground.wet)
        )
        return (2 * solid + wet).to_bytes(length).translate(self.drawn).decode()


def trace(veins: list[Vein], part: int, *, spring: int) -> Trace:
    ground = Ground(veins, spring)
    view, lowest_pool = View(ground), ground.source

    def frame(flow: Flow) -> Frame:
        return Frame(
            _caption(ground, flow),
            view.show((flow[1] + flow[2]) // 2 if flow[0] != "falls" else flow[2]),
        )

    caption = f"{plural(len(veins), 'vein')} of clay, under a spring at x={spring}."
    yield Frame(caption, view.show(ground.source))
    for flow in ground.pour():
        yield partial(frame, flow)
        if flow[0] == "settles":
            lowest_pool = max(lowest_pool, (flow[1] + flow[2]) // 2)
        report(flow[2], len(ground.wet))
    reached, top = ground.reached(), ground.top + 1
    caption = (
        f"Water reaches {plural(reached, 'square')} from y={top}, where the clay starts, down."
        if part == 1
        else f"When the spring runs dry, water stays in {plural(ground.settled, 'square')}."
    )
    view.drawn = DRAWN if part == 1 else DRAWN.replace(b"|", b".")
    yield Frame(caption, view.show(lowest_pool), reached if part == 1 else ground.settled)


def _caption(ground: Ground, flow: Flow) -> str:
    what, first, last = flow
    (y, x), (y_end, x_end) = (divmod(at, ground.width) for at in (first, last))
    x, x_end, y, y_end = x + ground.left, x_end + ground.left, y + ground.top, y_end + ground.top
    if what == "falls":
        return f"At x={x}, water falls {plural(y_end - y, 'square')}, to y={y_end}."
    if what == "spills":
        return f"At y={y}, water spreads over x={x}..{x_end} and runs off an edge."
    settled = plural(ground.settled, "square")
    return f"At y={y}, water settles between walls, over x={x}..{x_end}. That makes {settled}."
