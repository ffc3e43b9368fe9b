from random import Random

import pytest

import twostars
from tests.support import Trial

MOVES = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}


def tile_by_tile(rows, icy):
    tiles = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    waiting, path, best = [((rows[0].index("."), 0), 0)], {}, None
    while waiting:
        (x, y), steps = waiting.pop()
        while len(path) > steps:
            path.popitem()
        path[x, y] = None
        if y == len(rows) - 1:
            best = max(best or 0, steps)
        for mark, (dx, dy) in MOVES.items():
            near = x + dx, y + dy
            if near in tiles and near not in path and (not icy or tiles[x, y] in (".", mark)):
                waiting.append((near, steps + 1))
    return best


TRIAL = Trial(
    lambda forest: tile_by_tile(forest.rows(), icy=True),
    lambda forest: tile_by_tile(forest.rows(), icy=False),
    sizes=(2, 3),
)


@pytest.mark.parametrize("part", [1, 2])
def test_open_ground_with_slopes_anywhere(part):
    rng = Random(part)
    for _ in range(150):
        middle = ["".join(rng.choices(".#^>v<", [20, 5, 1, 1, 1, 1], k=5)) for _ in range(4)]
        rows = ["#.###", *middle, "###.#"]
        if expected := tile_by_tile(rows, icy=part == 1):
            assert twostars.solve("2023/23", part, "\n".join(rows)) == str(expected), rows
        else:
            with pytest.raises(twostars.NoAnswer):
                twostars.solve("2023/23", part, "\n".join(rows))
