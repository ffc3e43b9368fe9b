"""The net and the side of real inputs, which most solutions count on; rarely any net, and small."""

from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import ORIGIN, corners
from twostars.making import lines, retry

from .cube import folded
from .solution import Notes

NET, SIDE = [(1, 0), (2, 0), (1, 1), (0, 2), (1, 2), (0, 3)], 50


def generate(rng: Random, size: int, rare: bool) -> str:
    net, side = NET, SIDE
    if rare:
        net = retry(lambda: _six_squares(rng), lambda made: folded(_board(rng, made, 1)))
        side = rng.randint(2, 6)
    rows = [row.rstrip() for row in _board(rng, net, side).rows()]
    path = "".join(f"{rng.choice('LR')}{rng.randint(1, 50)}" for _ in range(size))
    return lines([*rows, "", path[1:]])


def rarity(notes: Notes) -> str | None:
    board, cube, path = notes
    if set(cube.sides) != set(NET):
        return "a cube that is unfolded in another way"
    if cube.size != SIDE:
        return f"a cube whose side is not {SIDE}"
    if board.point(board.find(".")).x != SIDE:
        return "a wall on the first tile"
    if [isinstance(move, int) for move in path] != [True, False] * (len(path) // 2) + [True]:
        return "a path that has a turn at an end, or two in a row"
    return None


def _six_squares(rng: Random) -> list[tuple[int, int]]:
    squares = [ORIGIN]
    while len(squares) < 6:
        if (near := rng.choice(rng.choice(squares).around())) not in squares:
            squares.append(near)
    return [square - corners(squares)[0] for square in squares]


def _board(rng: Random, net: list[tuple[int, int]], side: int) -> Grid:
    across, down = corners(net)[1] + (1, 1)
    board = Grid(
        "".join(
            "".join(rng.choices(".#", (9, 1), k=side)) if (x, y // side) in net else " " * side
            for x in range(across)
        )
        for y in range(down * side)
    )
    return board.painted({".": board.cells(".#")[:1]})
