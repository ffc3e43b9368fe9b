"""The paper before each fold, with the line and the dots that will cross it."""

from twostars import frames
from twostars.frames import Frame, Legend, Line, Panel, Trace, path
from twostars.frames.views import plotted
from twostars.lib.points import corners
from twostars.words import plural

from .solution import Dots, Fold, Manual, folded, part2

LEGEND: Legend = {
    ".": ("paper", "empty"),
    "#": ("dot", "blue"),
    "o": ("folds over", "hot"),
    "@": ("the code", "gold"),
}


def trace(manual: Manual, part: int) -> Trace:
    dots = manual.dots
    for axis, line in manual.folds[: 1 if part == 1 else None]:
        caption = f"The paper shows {plural(len(dots), 'dot')}. Next is the fold at {axis}={line}."
        yield Frame(caption, [_paper(dots, (axis, line))])
        dots = folded(dots, (axis, line))
    if part == 1:
        yield Frame(f"The first fold leaves {plural(len(dots), 'dot')}.", [_paper(dots)], len(dots))
    else:
        code = part2(manual)
        yield Frame(
            f"The dots spell {code.value}.", [plotted("The paper", {"@": dots}, LEGEND)], code
        )


def _paper(dots: Dots, fold: Fold | None = None) -> Panel:
    shown = sorted(dots)[:: 1 + len(dots) // 2_000]
    moving = {dot for dot in shown if fold and dot[fold[0] == "y"] > fold[1]}
    staying = frames.Dots([dot for dot in shown if dot not in moving], "blue", "dot")
    if not fold:
        return path("The paper", dots=[staying], ruled=False)
    (axis, line), (low, high) = fold, corners(dots)
    ends = [(line, low.y), (line, high.y)] if axis == "x" else [(low.x, line), (high.x, line)]
    marks = [staying, frames.Dots(sorted(moving), "hot", "folds over")]
    return path("The paper", [Line(ends, "violet", "the fold")], marks, ruled=False)
