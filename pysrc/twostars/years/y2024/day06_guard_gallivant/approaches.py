from collections.abc import Collection

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.progress import tracked
from twostars.spec import Approach

XY = tuple[int, int]


def walked(rows: list[str], extra: XY | None = None) -> set[XY] | None:
    """The cells that the guard visits, or None if she never leaves."""
    y, x = divmod("".join(rows).index("^"), len(rows[0]))
    dx, dy, seen = 0, -1, set()
    while (x, y, dx, dy) not in seen:
        seen.add((x, y, dx, dy))
        if not (0 <= x + dx < len(rows[0]) and 0 <= y + dy < len(rows)):
            return {pose[:2] for pose in seen}
        if rows[y + dy][x + dx] == "#" or (x + dx, y + dy) == extra:
            dx, dy = -dy, dx
        else:
            x, y = x + dx, y + dy
    return None


def route(lab: Grid) -> set[XY]:
    if cells := walked(lab.rows()):
        return cells
    raise NoAnswer("The guard never leaves the lab: she is in a loop already.")


def loops(lab: Grid, cells: Collection[XY]) -> int:
    rows = lab.rows()
    return sum(rows[y][x] == "." and not walked(rows, (x, y)) for x, y in tracked(cells))


def every_cell(lab: Grid) -> int:
    route(lab)
    return loops(lab, {(x, y) for x in range(lab.width) for y in range(lab.height)})


APPROACHES = (
    Approach(
        "every-cell",
        "Block every cell in turn",
        "O(cells × route)",
        "Walks the whole patrol again, a step at a time, for each free cell of the lab.",
        lambda lab: len(route(lab)),
        every_cell,
    ),
    Approach(
        "route-only",
        "Block only the route",
        "O(route²)",
        "Leaves out the cells that the guard never comes to, but still walks from the start.",
        part2=lambda lab: loops(lab, route(lab)),
    ),
)
