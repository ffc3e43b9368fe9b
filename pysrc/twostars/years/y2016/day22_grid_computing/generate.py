"""Nodes that are mostly full, a wall of large ones from the right, and an empty one below it."""

from random import Random

from twostars.making import lines

from .nodes import Cluster
from .solution import sliding_board

HEADING = "root@ebhq-gridcenter# df -h", "Filesystem              Size  Used  Avail  Use%"


def generate(rng: Random, size: int, rare: bool) -> str:
    lean = rng.randint(0, size // 5)
    width, height = size + lean, size - lean
    wall_x = rng.randint(1, width - 2)
    wall_y = rng.randint(2, height - 2)
    hole = rng.randint(wall_x, width - 2), rng.randint(wall_y + 1, height - 1)
    if rare:
        hole = 0, rng.randrange(height)
    rows = list(HEADING)
    for x in range(width):
        for y in range(height):
            total, used = rng.randint(85, 94), 0 if (x, y) == hole else rng.randint(64, 73)
            if y == wall_y and x >= wall_x:
                total, used = rng.randint(501, 510), rng.randint(490, 499)
            name = f"/dev/grid/node-x{x}-y{y}"
            rows.append(
                f"{name:<22} {total:4}T {used:4}T {total - used:5}T {100 * used // total:4}%"
            )
    return lines(rows)


def rarity(cluster: Cluster) -> str | None:
    if not (board := sliding_board(cluster)):
        return "data that does not just slide into one empty node"
    if list(cluster) != sorted(cluster):
        return "nodes out of order"
    hole, floor = board
    wall, right = sorted(cluster.keys() - floor), max(cluster).x
    if not wall or wall != [(x, wall[0].y) for x in range(wall[0].x, right + 1)]:
        return "no single wall that runs to the right edge"
    usual = 1 <= wall[0].x <= hole.x < right and 2 <= wall[0].y < hole.y
    return None if usual else "a wall or an empty node in an unusual place"
