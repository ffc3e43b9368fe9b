"""The generations one under another, so that walking plants draw diagonals."""

from functools import partial

from twostars.frames import Frame, Legend, Line, Panel, Trace, grid, series
from twostars.lib.cycles import Cycle
from twostars.progress import share
from twostars.words import plural

from . import solution
from .rows import Row, Tunnel, pot_sum

MOST_DRAWN = 1_000  # generations
ROWS, COLUMNS = 90, 300
LEGEND: Legend = {
    ".": ("empty pot", "empty"),
    "#": ("plant", "green"),
    "@": ("plant in the latest generation", "hot"),
    "=": ("plant in the shape that repeats", "gold"),
}


def trace(tunnel: Tunnel, part: int, *, generations: int) -> Trace:
    with share(0, 0.9):
        answer = solution.part2(tunnel, generations=generations)
    history, cycle = solution.search(tunnel, min(generations, MOST_DRAWN))
    sums: list[tuple[int, int]] = []

    def frame(now: int, caption: str, repeat: Cycle | None = None) -> Frame:
        chart = series("The sum", [Line(sums[-200:], "blue")], axes=("generation", "sum of pots"))
        return Frame(caption, [_diagram(history, now, repeat), chart])

    for now, row in enumerate(history):
        if row.overgrown:
            yield partial(frame, now, f"Generation {now} has plants without end on both sides.")
            continue
        total, plants = pot_sum(row), plural(row.shape.bit_count(), "plant")
        change = f", a change of {total - sums[-1][1]:+,}" if sums else ""
        sums.append((now, total))
        yield partial(frame, now, f"Generation {now} has {plants}. The sum is {total:,}{change}.")
    last = len(history) - 1
    caption = f"After {plural(generations, 'generation')}, the sum is {answer:,}."
    if cycle and history[-1].shape:
        drift = history[-1].first - history[cycle.start].first
        moved = f"{plural(abs(drift), 'pot')} to the {'right' if drift > 0 else 'left'}"
        caption = (
            f"Generation {last} has the shape of generation {cycle.start}, "
            f"{moved if drift else 'in the same pots'}, and so it goes on for ever. {caption}"
        )
    elif not cycle and last < generations:
        caption = f"No shape has repeated yet, and the rest is not drawn. {caption}"
    yield frame(last, caption, cycle)._replace(answer=answer)


def _diagram(history: list[Row], now: int, repeat: Cycle | None) -> Panel:
    """Rows that are still to come are left blank, so that the picture keeps its size."""
    top = max(0, now - ROWS + 1)
    framed = history if len(history) <= 3 * ROWS else history[top : top + ROWS]
    alive = [row for row in framed if row.shape] or [Row(0)]
    left = min(row.first for row in alive) - 1
    width = min(COLUMNS, max(row.first + row.shape.bit_length() for row in alive) + 1 - left)
    rows = ["." * width] * min(ROWS, len(history))
    for generation, row in enumerate(history[top : now + 1], top):
        plant = "@" if generation == now else "#"
        if repeat and generation in (repeat.start, now):
            plant = "="
        shape = row.shape and row.shape << row.first - left
        bits = (~shape if row.overgrown else shape) & (1 << width) - 1
        rows[generation - top] = f"{bits:0{width}b}"[::-1].replace("0", ".").replace("1", plant)
    return grid(f"Pots {left} to {left + width - 1}, from generation {top} down", rows, LEGEND)
