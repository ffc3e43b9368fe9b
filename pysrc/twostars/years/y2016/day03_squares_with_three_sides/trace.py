"""Each three sides, leant together over the longest: they meet, or they fall short."""

from functools import partial
from math import sqrt

from twostars.frames import Item, Line, Panel, Trace, path
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import Sides, by_columns, is_triangle


def trace(rows: list[Sides], part: int) -> Trace:
    shapes = rows if part == 1 else by_columns(rows)
    closing = f"Of {plural(len(shapes), 'set')} of sides, triangles can be made from"
    return tally(shapes, _judge, ["Sides", "Verdict"], lambda count: f"{closing} {count:,}.")


def _judge(sides: Sides) -> Verdict:
    a, b, c = map(brief, sorted(sides))
    closes = is_triangle(sides)
    verdict: Item = ("triangle", "good") if closes else ("no triangle", "bad")
    caption = f"{a} + {b} is {'more' if closes else 'no more'} than {c}."
    return Verdict(closes, caption, [", ".join(map(brief, sides)), verdict], partial(_lean, sides))


def _lean(sides: Sides) -> Panel:
    a, b, _ = (side / max(1, *sides) for side in sorted(sides))
    lines = [Line([(0, 0), (1, 0)], "blue", "the longest side")]
    if is_triangle(sides):
        x = (a * a - b * b + 1) / 2
        tip = x, -sqrt(max(0, a * a - x * x))
        lines.append(Line([(0.0, 0.0), tip, (1.0, 0.0)], "good", "the others meet"))
    else:
        lines.append(Line([(0.0, 0.0), (a * 0.97, -a / 4)], "bad", "the others fall short"))
        lines.append(Line([(1.0, 0.0), (1 - b * 0.97, -b / 4)], "bad"))
    return path("The sides", lines, bounds=(-0.1, -0.9, 1.1, 0.1), ruled=False)
