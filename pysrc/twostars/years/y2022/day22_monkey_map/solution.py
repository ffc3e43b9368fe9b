"""Monkey Map: one walk, and two rules for where an edge leads."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .cube import FACINGS, Cube, Pose, across, folded
from .meta import STEPS

VOID = " " + OUTSIDE
TURNS = {"L": -1, "R": 1}
Wrap = Callable[[Cell, int], Pose]


class Notes(NamedTuple):
    board: Grid
    cube: Cube
    path: list[int | str]


def parse(text: Text) -> Notes:
    drawing, rest = text.split(r" *[.#]", "a map of . and #")
    rest.match(0, r" *[\dLR].*", "a path like 10R5L5")
    written = "".join(row for (row,) in rest.records(r" *([\dLR]+)", "a path of numbers, L and R"))
    path = [w if w in TURNS else rest.number(0, w) for w in re.findall(r"\d+|.", written)]
    drawing.records(r" *[.#]+", "a row of . and #, with spaces only before it")
    width = max(map(len, drawing.lines))
    board = Grid(row.ljust(width) for row in drawing.lines)
    if "." not in drawing.lines[0]:
        raise drawing.expected(0, "an open tile to start on")
    if not (cube := folded(board)):
        raise InputError(
            "The map does not fold into a cube. Was a row cut, or were its leading spaces lost?",
            drawing.numbers[_odd_row(drawing.lines)],
        )
    return Notes(board, cube, path)


def part1(notes: Notes) -> int:
    return password(notes.board, last(poses(notes, wrap_of(notes, 1))))


def part2(notes: Notes) -> int:
    return password(notes.board, last(poses(notes, wrap_of(notes, 2))))


def password(board: Grid, pose: Pose) -> int:
    x, y = board.point(pose[0])
    return 1_000 * (y + 1) + 4 * (x + 1) + pose[1]


def wrap_of(notes: Notes, part: int) -> Wrap:
    board = notes.board
    return cache(partial(_far_side, board) if part == 1 else partial(across, board, notes.cube))


def poses(notes: Notes, wrap: Wrap) -> Iterator[Pose]:
    """At the start, and after every step and turn."""
    board, _, path = notes
    STEPS.check(sum(move for move in path if isinstance(move, int)))
    steps, cell, facing = list(map(board.step, FACINGS)), board.find("."), 0
    yield cell, facing
    for move in tracked(path):
        if isinstance(move, str):
            facing = (facing + TURNS[move]) % 4
            yield cell, facing
            continue
        for _ in range(move):
            ahead = cell + steps[facing], facing
            if board[ahead[0]] in VOID:
                ahead = wrap(cell, facing)
            if board[ahead[0]] == "#":
                break
            cell, facing = ahead
            yield ahead


def _far_side(board: Grid, cell: Cell, facing: int) -> Pose:
    step = board.step(FACINGS[facing])
    while board[cell - step] not in VOID:
        cell -= step
    return cell, facing


def _odd_row(rows: list[str]) -> int:
    """The first row whose outline no other has, or else the first of all."""
    outlines = [(row.count(" "), len(row)) for row in rows]
    alone = (i for i, o in enumerate(outlines) if outlines[max(0, i - 1) : i + 2].count(o) == 1)
    return next(alone, 0)
