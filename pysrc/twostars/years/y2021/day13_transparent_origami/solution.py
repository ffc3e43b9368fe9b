"""Transparent Origami: a fold mirrors the dots beyond it, and a set merges those that meet."""

from functools import reduce
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.letters import picture, spelled
from twostars.lib.points import corners
from twostars.spec import Drawn
from twostars.text import Text

from .meta import AREA, FOLDS

Dots = set[tuple[int, int]]
Fold = tuple[str, int]


class Manual(NamedTuple):
    dots: Dots
    folds: list[Fold]


def parse(text: Text) -> Manual:
    top, bottom = text.split(r"\d", "a dot like “6,10”")
    dots = set(top.each("{x:natural},{y:natural}"))
    folds = bottom.each("fold along {axis:x|y}={line:natural}")
    if not folds:
        raise InputError("Expected folds after the dots. Was the paste cut off?")
    FOLDS.check(len(folds))
    return Manual(dots, folds)


def part1(manual: Manual) -> int:
    return len(folded(manual.dots, manual.folds[0]))


def part2(manual: Manual) -> Drawn:
    dots = reduce(folded, manual.folds, manual.dots)
    low, high = corners(dots)
    AREA.check((high.x - low.x + 1) * (high.y - low.y + 1))
    return spelled(picture(dots), "The folded paper")


def folded(dots: Dots, fold: Fold) -> Dots:
    axis, line = fold
    if any(dot[axis == "y"] == line for dot in dots):
        raise NoAnswer(f"A dot lies on the fold along {axis}={line}.")
    if axis == "x":
        return {(line - abs(line - x), y) for x, y in dots}
    return {(x, line - abs(line - y)) for x, y in dots}
