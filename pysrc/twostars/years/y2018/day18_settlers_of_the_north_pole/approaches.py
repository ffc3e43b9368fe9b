"""Three ways to reach a far minute."""

from twostars.errors import TooLarge
from twostars.lib.cycles import orbit, until_repeat
from twostars.progress import chunks, counted
from twostars.spec import Approach

from . import solution
from .solution import Area

MOST_KEPT = 50_000_000  # acres, summed over the minutes


def one_minute(area: Area) -> Area:
    return ["".join(_next_acre(area, x, y) for x in range(len(row))) for y, row in enumerate(area)]


def _next_acre(area: Area, x: int, y: int) -> str:
    acre = area[y][x]
    square = "".join(row[max(0, x - 1) : x + 2] for row in area[max(0, y - 1) : y + 2])
    around = square.replace(acre, "", 1)
    if acre == ".":
        return "|" if around.count("|") >= 3 else "."
    if acre == "|":
        return "#" if around.count("#") >= 3 else "|"
    return "#" if "#" in around and "|" in around else "."


def _value(area: Area) -> int:
    return "".join(area).count("|") * "".join(area).count("#")


def every_minute(area: Area, *, minutes: int) -> int:
    for low, high in chunks(minutes):
        for _ in range(low, high):
            area = one_minute(area)
    return _value(area)


def remembered_areas(area: Area, *, minutes: int) -> int:
    most = min(solution.MOST_MINUTES, MOST_KEPT // (len(area) * len(area[0])))
    history, cycle = until_repeat(counted(orbit(area, one_minute), min(minutes, most) + 1), tuple)
    if not cycle and minutes > most:
        raise TooLarge(f"This approach remembers at most {most:,} minutes of an area of this size.")
    return _value(history[cycle.fold(minutes)[1] if cycle else minutes])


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
