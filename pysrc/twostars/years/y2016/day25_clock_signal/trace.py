"""Each start's signal, as far as it keeps time."""

from collections import deque

from twostars.frames import Dots, Frame, Item, Line, Panel, Trace, series, table
from twostars.words import brief, plural

from ..assembunny.language import Program
from .solution import attempts

SHOWN = 16  # outputs


def trace(program: Program, part: int) -> Trace:
    recent: deque[tuple[int, list[int]]] = deque(maxlen=8)

    def picture(clock: bool) -> list[Panel]:
        rows: list[list[Item]] = [
            [start, " ".join(map(brief, sent[:SHOWN])), (plural(_in_time(sent), "tick"), "dim")]
            for start, sent in recent
        ]
        if clock:
            rows[-1][-1] = "for ever", "gold"
        tried = table("Starts", ["a", "Outputs", "In time"], rows, current=len(rows) - 1)
        return [_wave(recent[-1][1], clock), tried]

    def frame() -> Frame:
        start, sent = recent[-1]
        kept = plural(_in_time(sent), "output")
        return Frame(f"With a = {start:,}, the signal keeps time for {kept}.", picture(False))

    for attempt in attempts(program):
        recent.append(attempt)
        yield frame
    answer = recent[-1][0]
    caption = f"With a = {answer:,}, the machine is back in an earlier state, and ticks for ever."
    yield Frame(caption, picture(True), answer)


def _in_time(sent: list[int]) -> int:
    return next((index for index, bit in enumerate(sent) if bit != index % 2), len(sent))


def _wave(sent: list[int], clock: bool) -> Panel:
    def square(bits: list[int]) -> list[tuple[int, int]]:
        return [(index + edge, bit) for index, bit in enumerate(bits) for edge in (0, 1)]

    levels, kept = [min(1, max(0, bit)) for bit in sent[:SHOWN]], _in_time(sent)
    lines = [
        Line(square([0, 1] * (SHOWN // 2)), "dim", "a clock"),
        Line(square(levels), "gold" if clock else "blue", "the signal"),
    ]
    slips = [Dots([(kept + 0.5, levels[kept])], "bad", "out of time")] if levels[kept:] else []
    drawn = [line for line in lines if line.points]
    return series("The signal", drawn, slips, axes=("outputs", "level"), bounds=(0, 0, SHOWN, 1))
