from random import Random

import pytest

import twostars
from tests.support import Trial, read
from twostars import catalog

STEPS = 1, 1j, -1, -1j


def walked(notes, on_cube):
    """Each tile is a point in space, so that a step round an edge is a step out and one down."""
    rows, size = notes.board.rows(), notes.cube.size
    tiles = {x + y * 1j: c for y, row in enumerate(rows) for x, c in enumerate(row) if c != " "}
    first = next(iter(tiles))

    def plus(*vectors):
        return tuple(map(sum, zip(*vectors)))

    def minus(vector):
        return tuple(-v for v in vector)

    placed = {first: ((0, 0, 0), (0, 0, 2), [(2, 0, 0), (0, 2, 0), (-2, 0, 0), (0, -2, 0)])}
    queue = [first] * on_cube
    for at in queue:
        point, down, ways = placed[at]
        for facing, step in enumerate(STEPS):
            if (near := at + step) in tiles and near not in placed:
                queue.append(near)
                if (near.real // size, near.imag // size) == (at.real // size, at.imag // size):
                    placed[near] = plus(point, ways[facing]), down, ways
                else:
                    bent = ways.copy()
                    bent[facing], bent[facing - 2] = down, minus(down)
                    corner = tuple(v // 2 for v in plus(ways[facing], down))
                    placed[near] = plus(point, corner), minus(ways[facing]), bent
    tile_at = {point: tile for tile, (point, _, _) in placed.items()}

    at, facing = next(tile for tile, c in tiles.items() if c == "."), 0
    for move in notes.path:
        facing = (facing + (move == "R") - (move == "L")) % 4
        for _ in range(0 if move in ("L", "R") else move):
            near, onward = at + STEPS[facing], facing
            if near not in tiles and on_cube:
                point, down, ways = placed[at]
                near = tile_at[plus(point, [v // 2 for v in plus(ways[facing], down)])]
                onward = placed[near][2].index(down)
            elif near not in tiles:
                near = next(
                    p for n in range(5 * size, -1, -1) if (p := at - n * STEPS[facing]) in tiles
                )
            if tiles[near] == ".":
                at, facing = near, onward
    return int(1000 * (at.imag + 1) + 4 * (at.real + 1) + facing)


TRIAL = Trial(lambda notes: walked(notes, False), lambda notes: walked(notes, True), (3, 40))
NETS = [f"{' ' * a}./..../{' ' * b}." for a, b in [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2)]]
NETS += [f"../ .../{' ' * b}." for b in (1, 2, 3)] + ["../ ../  ..", ".../  ..."]


@pytest.mark.parametrize("net", NETS, ids=[f"2022-22-{n}" for n in range(11)])
def test_every_net_folds(net):
    rng = Random(net)
    rows = ["".join(c * 3 for c in row) for row in net.split("/") for _ in range(3)]
    path = "".join(f"{rng.randint(1, 9)}{rng.choice('LR')}" for _ in range(80))
    text = "\n".join([*rows, "", path + "5"])
    notes = read(catalog.find("2022/22"), text).data
    assert twostars.solve("2022/22", 2, text) == str(walked(notes, True))
