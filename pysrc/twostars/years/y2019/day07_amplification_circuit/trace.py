"""Every order of the phases, with what each amplifier makes of it."""

from itertools import permutations

from twostars.frames import Dots, Frame, Line, Panel, Trace, series, table

from ..intcode.reading import Program
from .solution import PHASES, Order, signals


def trace(program: Program, part: int) -> Trace:
    tried = signals(program, permutations(PHASES[part]), looped=part == 2)
    points = [(number, outputs[-1]) for number, outputs in enumerate(tried.values(), 1)]
    heights = [0, *(signal for _, signal in points)]
    bounds = 1, min(heights), len(points), max(heights) + 1

    def picture(order: Order, count: int) -> list[Panel]:
        best = max(points[:count], key=lambda point: point[1])
        rows = zip("ABCDE", order, (f"{signal:,}" for signal in tried[order]))
        lines, dots = [Line(points[:count], "blue", "signal")], [Dots([best], "gold", "strongest")]
        return [
            table("Amplifiers", ["Amplifier", "Phase", "Last output"], rows, current=4),
            series("At the thrusters", lines, dots, axes=("order", "signal"), bounds=bounds),
        ]

    for count, (order, outputs) in enumerate(tried.items(), 1):
        yield Frame(f"The phases {order} give {outputs[-1]:,}.", picture(order, count))
    order = max(tried, key=lambda order: tried[order][-1])
    caption = f"The phases {order} give the strongest signal, {tried[order][-1]:,}."
    yield Frame(caption, picture(order, len(points)), tried[order][-1])
