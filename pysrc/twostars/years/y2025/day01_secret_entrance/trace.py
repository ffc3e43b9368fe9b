"""The dial, with each rotation as a spiral across the line of 0."""

from functools import partial
from math import cos, sin, tau

from twostars.frames import XY, Dots, Item, Line, Panel, Trace, path
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import DIAL, Rotations, moves, zeros_met

LAPS = 10  # that are drawn at most


def trace(rotations: Rotations, part: int, *, start: int) -> Trace:
    def judge(move: tuple[int, int]) -> Verdict:
        at, clicks = move
        end, name = (at + clicks) % DIAL, f"{'L' if clicks < 0 else 'R'}{brief(abs(clicks))}"
        zeros = int(end == 0) if part == 1 else zeros_met(at, clicks)
        caption = f"{name} turns the dial from {at} to {end}"
        caption += f", and meets zero {plural(zeros, 'time')}." if part == 2 and zeros else "."
        row: list[Item] = [name, end, (brief(zeros), "good" if zeros else "dim")]
        return Verdict(zeros, caption, row, partial(_dial, at, clicks))

    def closing(total: int) -> str:
        return f"The dial {'stopped on' if part == 1 else 'met'} zero {plural(total, 'time')}."

    return tally(list(moves(rotations, start)), judge, ["Rotation", "Ends at", "Zeros"], closing)


def _spot(number: float, radius: float) -> XY:
    angle = tau * number / DIAL
    return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)


def _dial(at: int, clicks: int) -> Panel:
    laps, rest = divmod(abs(clicks), DIAL)
    drawn, way = min(laps, LAPS) * DIAL + rest, -1 if clicks < 0 else 1
    spiral = [_spot(at + way * n, 88 - 6 * (drawn - n) / DIAL) for n in range(drawn + 1)]
    tens = range(0, DIAL, 10)
    lines = [
        Line([_spot(number, 100) for number in range(DIAL + 1)], "dim"),
        Line([(0, 0), _spot(0, 100)], "gold", "zero"),
        Line(spiral, "blue", "this rotation"),
    ]
    dots = [
        Dots([_spot(number, 100) for number in tens], "dim", names=list(map(str, tens))),
        Dots(spiral[:1], "blue", "from"),
        Dots(spiral[-1:], "hot", "to"),
    ]
    return path("The dial", lines, dots, bounds=(-115, -115, 115, 115), ruled=False)
