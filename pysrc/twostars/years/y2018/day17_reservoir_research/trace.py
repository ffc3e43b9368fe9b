"""A view that follows the water down through the scan."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.progress import report
from twostars.words import plural

from .solution import Vein
from .streams import Flow, Ground

ROWS, COLUMNS = 90, 130
LEGEND: Legend = {
    ".": ("sand", "empty"),
    "#": ("clay", "solid"),
    "|": ("flowing water", "violet"),
    "~": ("settled water", "blue"),
}


def trace(veins: list[Vein], part: int, *, spring: int) -> Trace:
    ground = Ground(veins, spring)
    xs = ys = range(0)  # the view moves only when what happens nears its edge

    def view(at: int, marks: bytes = b".|#~") -> list[Panel]:
        nonlocal xs, ys
        y, x = divmod(at, ground.width)
        if x not in xs[COLUMNS // 8 : -COLUMNS // 8]:
            xs = window(ground.width, x, COLUMNS)
        if y not in ys[ROWS // 8 : -ROWS // 8]:
            ys = window(len(ground.wet) // ground.width, y + ROWS // 6, ROWS)
        rows = [drawn(ground, y * ground.width + xs.start, len(xs), marks) for y in ys]
        left, top = xs.start + ground.left, ys.start + ground.top
        return [grid(f"x={left}..{left + len(xs) - 1}, y={top}..{top + len(ys) - 1}", rows, LEGEND)]

    def frame(flow: Flow) -> Frame:
        what, first, last = flow
        return Frame(told(ground, flow), view(last if what == "falls" else (first + last) // 2))

    lowest_pool = ground.source
    caption = f"{plural(len(veins), 'vein')} of clay, under a spring at x={spring}."
    yield Frame(caption, view(ground.source))
    for flow in ground.pour():
        yield partial(frame, flow)
        if flow[0] == "settles":
            lowest_pool = max(lowest_pool, (flow[1] + flow[2]) // 2)
        report(flow[2], len(ground.wet))
    if part == 1:
        caption = f"From the highest clay down, water reaches {plural(ground.reached(), 'square')}."
        yield Frame(caption, view(lowest_pool), ground.reached())
    else:
        caption = f"When the spring runs dry, water stays in {plural(ground.settled, 'square')}."
        yield Frame(caption, view(lowest_pool, b"..#~"), ground.settled)


def drawn(ground: Ground, start: int, length: int, marks: bytes) -> str:
    solid, wet = (int.from_bytes(b[start : start + length]) for b in (ground.solid, ground.wet))
    return (2 * solid + wet).to_bytes(length).translate(marks.ljust(256)).decode()


def told(ground: Ground, flow: Flow) -> str:
    what, first, last = flow
    (y, x), (y_end, x_end) = (divmod(at, ground.width) for at in (first, last))
    x, x_end, y, y_end = x + ground.left, x_end + ground.left, y + ground.top, y_end + ground.top
    if what == "falls":
        return f"At x={x}, water falls {plural(y_end - y, 'square')}, to y={y_end}."
    if what == "spills":
        return f"At y={y}, water spreads over x={x}..{x_end} and runs off an edge."
    settled = plural(ground.settled, "square")
    return f"At y={y}, water settles between walls, over x={x}..{x_end}. That makes {settled}."
