"""A shot for each upward speed that can hit, beside all the velocities found so far."""

from functools import partial

from twostars.frames import Dots, Frame, Line, Trace, series
from twostars.words import plural

from .approaches import flight
from .solution import Target, hits, peak


def trace(target: Target, part: int) -> Trace:
    left, right, bottom, top = target
    outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    found: list[Line] = []

    def frame(caption: str, dx: int, dy: int, answer: int | None = None) -> Frame:
        places = [(0, 0)]
        for x, y in flight(target, dx, dy):
            places.append((x, y))
            if left <= x <= right and bottom <= y <= top:
                break
        arc = Line(
            [*places[:: 1 + len(places) // 400], places[-1]], "hot", f"the shot ({dx}, {dy})"
        )
        shot = series("The flight", [Line(outline, "gold", "the target"), arc], axes=("x", "y"))
        corners = Dots([end for bar in found[-400:] for end in bar.points], "blue")
        speeds = series("Velocities that hit", found[-400:], [corners], axes=("forward", "upward"))
        return Frame(caption, [shot, speeds][:part], answer)

    total = 0
    for dy, spans in sorted(hits(target).items()):
        found += [Line([(low, dy), (high, dy)], "blue") for low, high in spans]
        count, dx = sum(span.size for span in spans), sum(spans[0]) // 2
        total += count
        caption = f"With an upward speed of {dy:,}: {plural(count, 'hit')}."
        yield partial(frame, caption, dx, dy)
    if part == 1:
        yield frame(f"The highest shot that hits rises to {peak(dy):,}.", dx, dy, peak(dy))
    else:
        yield frame(f"In all: {plural(total, 'velocity', 'velocities')}.", dx, dy, total)
