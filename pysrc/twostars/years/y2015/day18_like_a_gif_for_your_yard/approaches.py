from twostars.progress import report
from twostars.spec import Approach

from .meta import WORK
from .solution import Rows


def by_light(rows: Rows, steps: int, stuck: bool) -> int:
    width, height = len(rows[0]), len(rows)
    WORK.check(steps * width * height)
    corners = {(x, y) for x in (0, width - 1) for y in (0, height - 1) if stuck}
    lit = {(x, y) for y, row in enumerate(rows) for x in range(width) if row[x] == "#"} | corners
    for step in range(steps):
        after = set(corners)
        for y in range(height):
            for x in range(width):
                block = sum((u, v) in lit for u in (x - 1, x, x + 1) for v in (y - 1, y, y + 1))
                if block == 3 or (block == 4 and (x, y) in lit):
                    after.add((x, y))
            report(step * height + y + 1, steps * height)
        lit = after
    return len(lit)


APPROACHES = (
    Approach(
        "by-light",
        "One light at a time",
        "O(steps × lights)",
        "Looks up the neighbours of every light in a set, at every step.",
        lambda rows, *, steps: by_light(rows, steps, stuck=False),
        lambda rows, *, steps: by_light(rows, steps, stuck=True),
    ),
)
