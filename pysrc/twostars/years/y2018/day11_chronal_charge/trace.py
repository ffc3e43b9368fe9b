"""Part 1 follows each new record down the grid; part 2 charts the best total of each size."""

from functools import partial
from itertools import product

from twostars.frames import (
    Dots,
    Frame,
    Legend,
    Line,
    Panel,
    Trace,
    grid,
    series,
    table,
    window,
)
from twostars.kernel import I32, Memory
from twostars.progress import tracked
from twostars.words import plural

from .approaches import power
from .solution import check_fit, survey, winner, written
from .squares import Best, best_of, summed_areas

SHOWN = 36  # cells a side
LEGEND: Legend = {
    "a": ("power 2 to 4", "green"),
    "b": ("power −1 to 1", "dim"),
    "c": ("power −5 to −2", "empty"),
}


def trace(serial: int, part: int, *, side: int, square: int = 1) -> Trace:
    check_fit(square, side)
    with Memory() as memory:
        sums = summed_areas(memory, serial, side)
        yield from (
            _one_size(serial, sums, side, square) if part == 1 else _every_size(serial, sums, side)
        )


def _one_size(serial: int, sums: I32, side: int, size: int) -> Trace:
    stride, record = side + 1, None
    for y in tracked(range(stride - size)):
        above, below = (sums[row * stride : (row + 1) * stride] for row in (y, y + size))
        for x in range(stride - size):
            total = above[x] - above[x + size] - below[x] + below[x + size]
            if record is None or total > record.total:
                verdict = f"beats {record.total}" if record else "is the first record"
                record = Best(total, x + 1, y + 1, size)
                caption = f"{_name(record)} totals {total}, which {verdict}."
                yield Frame(caption, [_near(serial, side, record), _lookups(sums, side, record)])
    best = winner([best_of(sums, side, size)])
    caption = f"{_name(best)} is the strongest, with a total of {best.total}."
    yield Frame(caption, [_near(serial, side, best), _lookups(sums, side, best)], written(best, 1))


def _every_size(serial: int, sums: I32, side: int) -> Trace:
    bests: list[Best] = []
    skipped: list[tuple[int, int]] = []

    def frame(caption: str, shown: Best) -> Frame:
        return Frame(caption, [_near(serial, side, shown), _chart(bests, skipped)])

    for size, (ceiling, best) in enumerate(survey(sums, side), 1):
        if best:
            bests.append(best)
            record = max(bests, key=lambda best: best.total)
            verdict = "a new record" if record is best else f"and the record is {record.total}"
            caption = (
                f"Size {size}: the best, at {best.x},{best.y}, totals {best.total}, {verdict}."
            )
            yield partial(frame, caption, best)
        else:
            skipped.append((size, ceiling))
            if len(skipped) <= 5 or size % 25 == 0:
                caption = f"Size {size} is skipped: smaller squares cap its totals at {ceiling:,}."
                yield partial(frame, caption, record)
    best = winner(bests)
    caption = (
        f"{_name(best)} is the strongest, with a total of {best.total}. "
        f"Finding it took a search of {len(bests)} of the {plural(side, 'size')}."
    )
    yield frame(caption, best)._replace(answer=written(best, 2))


def _name(best: Best) -> str:
    return f"The {best.size}×{best.size} square at {best.x},{best.y}"


def _near(serial: int, side: int, best: Best) -> Panel:
    """The cells around a square, which is outlined."""
    shown = min(120, max(SHOWN, best.size + 4))
    xs, ys = (window(side, corner - 1 + best.size // 2, shown) for corner in (best.x, best.y))
    rows = ["".join("ccccbbbaaa"[power(serial, x + 1, y + 1) + 5] for x in xs) for y in ys]
    left, top, last = best.x - 1 - xs[0], best.y - 1 - ys[0], best.size - 1
    rim = {pair for i in range(best.size) for j in (0, last) for pair in ((i, j), (j, i))}
    marked = product(range(best.size), repeat=2) if best.size <= SHOWN else sorted(rim)
    lit = [(left + i, top + j) for i, j in marked]
    title = f"Cells {xs[0] + 1},{ys[0] + 1} to {xs[-1] + 1},{ys[-1] + 1}"
    return grid(title, rows, LEGEND, lit=[at for at in lit if 0 <= min(at) <= max(at) < len(xs)])


def _lookups(sums: I32, side: int, best: Best) -> Panel:
    x, y, size = best.x - 1, best.y - 1, best.size
    corners = [(x + size, y + size, "+"), (x, y + size, "−"), (x + size, y, "−"), (x, y, "+")]
    rows = [(sign, f"{x},{y}", sums[y * (side + 1) + x]) for x, y, sign in corners]
    columns = ("Sign", "Cells from 1,1 to", "Total")
    return table("Four lookups", columns, [*rows, ("=", "the square", (best.total, "gold"))])


def _chart(bests: list[Best], skipped: list[tuple[int, int]]) -> Panel:
    record = max(bests, key=lambda best: best.total)
    reach = max(50, 2 * record.size)  # further on, the totals sink so far as to flatten the rest
    ceilings = [(size, ceiling) for size, ceiling in skipped if size <= reach]
    totals = [(best.size, best.total) for best in bests if best.size <= reach]
    dots = [
        Dots(ceilings, "violet", "ceiling of a skipped size"),
        Dots([(record.size, record.total)], "gold", "record"),
    ]
    lines = [Line(totals, "blue", "searched")]
    return series("The best total of each size", lines, dots, axes=("size", "total power"))
