from twostars.progress import report
from twostars.spec import Approach

from .meta import STEPS


def one_by_one(rows: list[str]) -> int:
    width, height = len(rows[0]), len(rows)
    floor = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for step in range(1, STEPS.most + 1):
        still = True
        for herd, dx, dy in (">", 1, 0), ("v", 0, 1):
            moves = [
                ((x, y), ahead)
                for (x, y), mark in floor.items()
                if mark == herd and floor[ahead := ((x + dx) % width, (y + dy) % height)] == "."
            ]
            for here, ahead in moves:
                floor[here], floor[ahead], still = ".", herd, False
        if still:
            return step
        report(step, step + width)  # the end is not known: real herds take a few laps
    raise STEPS.error()


APPROACHES = (
    Approach(
        "one-by-one",
        "Look at every cell",
        "O(steps × cells)",
        "Lists who in a herd has room ahead, and then moves them.",
        one_by_one,
    ),
)
