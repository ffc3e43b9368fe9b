"""A triangle of splitters on every second row, with gaps, so that some are never reached."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    places = [(x, level) for level in range(size) for x in range(size - level, size + level + 1, 2)]
    kept = [(x, 2 * level + 2) for x, level in places if level < 2 or rng.random() < 0.68]
    empty = Grid.filled(2 * size + 1, 2 * size + 2)
    rows = empty.painted({"S": [empty.cell((size, 0))], "^": map(empty.cell, kept)}).rows()
    return lines(row[1:-1] for row in rows[:-1]) if rare else lines(rows)


def rarity(manifold: Grid) -> str | None:
    rows = manifold.rows()
    if manifold.point(manifold.find("S")) != (manifold.width // 2, 0):
        return "a start that is not in the middle of the top row"
    if any("^" in row[0] + row[-1] for row in rows) or "^" in rows[0] + rows[-1]:
        return "a splitter on the edge"
    if "^" in "".join(rows[1::2]):
        return "splitters on a row that is usually empty"
    return "splitters side by side" if "^^" in manifold else None
