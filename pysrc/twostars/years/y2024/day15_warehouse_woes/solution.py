"""Warehouse Woes: gather all that a move would shift before any of it moves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

WIDER = str.maketrans({"#": "##", ".": "..", "O": "[]", "@": "@."})
TO_OTHER_HALF = {"O": 0, "[": 1, "]": -1}
FIXED = "#" + OUTSIDE


class Plan(NamedTuple):
    warehouse: Grid
    moves: str


# The cells, which the next move changes in place; the robot; where all that moved was before.
Moment = tuple[list[str], Cell, list[Cell]]
Gather = Callable[[list[str], Cell, int], list[Cell]]


def parse(text: Text) -> Plan:
    rows, moves = text.split("#", "a row of the map, which starts with “#”")
    warehouse = rows.grid("#.O", once="@")
    if not moves:
        raise InputError("Expected the robot's moves after the map. Was the paste cut off?")
    return Plan(warehouse, moves.characters("^>v<"))


def part1(plan: Plan) -> int:
    cells, _, _ = last(moments(plan, load))
    return coordinates(plan.warehouse, cells)


def part2(plan: Plan) -> int:
    return part1(widened(plan))


def widened(plan: Plan) -> Plan:
    return Plan(Grid(row.translate(WIDER) for row in plan.warehouse.rows()), plan.moves)


def load(cells: list[str], robot: Cell, step: int) -> list[Cell]:
    """The robot and what it would push, nearest first; nothing, if a wall is in the way."""
    moving, seen = [robot], {robot}
    for cell in moving:
        ahead = cell + step
        mark = cells[ahead]
        if mark in FIXED:
            return []
        if mark != "." and ahead not in seen:
            box = (ahead,) if mark == "O" else (ahead, ahead + TO_OTHER_HALF[mark])
            moving += box
            seen.update(box)
    return moving


def moments(plan: Plan, gather: Gather) -> Iterator[Moment]:
    """The warehouse after each move. The robot is not among its cells."""
    steps = dict(zip("^>v<", plan.warehouse.sides))
    robot = plan.warehouse.index("@")
    cells = list(plan.warehouse.replace("@", "."))
    for move in tracked(plan.moves):
        step = steps[move]
        if cells[robot + step] == ".":
            shifted = [robot]
        else:
            shifted = gather(cells, robot, step)
            for cell in reversed(shifted):
                cells[cell + step], cells[cell] = cells[cell], "."
        if shifted:
            robot += step
        yield cells, robot, shifted


def coordinates(warehouse: Grid, cells: list[str]) -> int:
    boxes = (warehouse.point(cell) for cell, mark in enumerate(cells) if mark in "O[")
    return sum(100 * y + x for x, y in boxes)
