from collections.abc import Sequence

from twostars.lib.cycles import orbit
from twostars.progress import counted
from twostars.spec import Approach

from .meta import REMEMBERED, STEPPED
from .solution import Area, search


def one_minute(area: Sequence[str]) -> tuple[str, ...]:
    across = range(len(area[0]))
    return tuple("".join(next_acre(area, x, y) for x in across) for y in range(len(area)))


def next_acre(area: Sequence[str], x: int, y: int) -> str:
    acre = area[y][x]
    square = "".join(row[max(0, x - 1) : x + 2] for row in area[max(0, y - 1) : y + 2])
    around = square.replace(acre, "", 1)
    if acre == ".":
        return "|" if around.count("|") >= 3 else "."
    if acre == "|":
        return "#" if around.count("#") >= 3 else "|"
    return "#" if "#" in around and "|" in around else "."


def value(area: Sequence[str]) -> int:
    return "".join(area).count("|") * "".join(area).count("#")


def every_minute(area: Area, *, minutes: int) -> int:
    """It meets its limit only on the way, so that a race can time the start of a hopeless run."""
    for minute, later in enumerate(counted(orbit(tuple(area), one_minute), minutes + 1)):
        if minute * len(later) * len(later[0]) > STEPPED.most:
            raise STEPPED.error()
    return value(later)


def remembered_areas(area: Area, *, minutes: int) -> int:
    history, cycle = search(area, orbit(tuple(area), one_minute), minutes, REMEMBERED)
    return value(history[cycle.fold(minutes)[1] if cycle else minutes])


APPROACHES = (
    Approach(
        "every-minute",
        "Every minute",
        "O(minutes × acres)",
        "Counts the neighbours of each acre in each minute.",
        every_minute,
        every_minute,
    ),
    Approach(
        "remembered-areas",
        "Until it repeats",
        "O(minutes until it repeats × acres)",
        "The same minutes, but only until an area comes again; whole cycles are then skipped.",
        remembered_areas,
        remembered_areas,
    ),
)
