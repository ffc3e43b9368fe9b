"""Folding any of the eleven nets. The sides are ±1, ±2 and ±3; −n lies opposite n."""

from math import isqrt
from typing import NamedTuple

from twostars.lib.grids import Cell, Grid
from twostars.lib.points import EAST, NORTH, SOUTH, WEST, Point

FACINGS = EAST, SOUTH, WEST, NORTH
Pose = tuple[Cell, int]  # a tile and a facing


class Face(NamedTuple):
    square: Point  # its place in the net
    beyond: list[int]  # the side that each facing leads to


class Cube(NamedTuple):
    size: int
    faces: dict[int, Face]
    sides: dict[Point, int]


def folded(board: Grid) -> Cube | None:
    """The cube that the board is a net of, if it is one."""
    rows = board.rows()
    size = max(1, isqrt((board.count(".") + board.count("#")) // 6))
    squares = [
        Point(x // size, y // size)
        for y in range(0, board.height, size)
        for x in range(0, board.width, size)
        if rows[y][x] != " "
    ]
    tiles = sum(
        len(row[x * size : (x + 1) * size].replace(" ", ""))
        for x, y in squares
        for row in rows[y * size : (y + 1) * size]
    )
    if len(squares) != 6 or not tiles == 6 * size**2 == board.count(".") + board.count("#"):
        return None
    faces, sides, waiting = {3: Face(squares[0], [1, 2, -1, -2])}, {squares[0]: 3}, [3]
    for side in waiting:
        square, beyond = faces[side]
        for facing, step in enumerate(FACINGS):
            if (near := square + step) in squares and near not in sides:
                rolled = beyond.copy()
                rolled[facing], rolled[facing - 2] = -side, side
                faces[beyond[facing]], sides[near] = Face(near, rolled), beyond[facing]
                waiting.append(beyond[facing])
    return Cube(size, faces, sides) if len(faces) == 6 else None


def across(board: Grid, cube: Cube, cell: Cell, facing: int) -> Pose:
    """Where a step over the edge of a face leads."""
    size, here = cube.size, board.point(cell)
    side = cube.sides[Point(here.x // size, here.y // size)]
    square, beyond = cube.faces[cube.faces[side].beyond[facing]]
    onward = beyond.index(-side)  # away from the side that was left
    x, y = (coordinate % size for coordinate in here + FACINGS[facing])
    for _ in range((onward - facing) % 4):
        x, y = size - 1 - y, x
    return board.cell(square * size + (x, y)), onward
