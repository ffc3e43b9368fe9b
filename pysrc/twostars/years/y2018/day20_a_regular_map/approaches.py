"""Map and then search, or count doors on the way."""

from collections import defaultdict, deque

from twostars.errors import TooLarge
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import MOST_DOORS

Point = tuple[int, int]
_STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def neighbours(regex: str) -> dict[Point, set[Point]]:
    """The map, drawn a character at a time from every room that the routes can have reached."""
    joined: dict[Point, set[Point]] = defaultdict(set)
    rooms, walked = {(0, 0)}, 0
    groups: list[tuple[set[Point], set[Point]]] = []
    for character in tracked(f"({regex})"):
        if (walked := walked + len(rooms)) > 10 * MOST_DOORS or len(joined) > MOST_DOORS // 3:
            raise TooLarge("The regex's routes are too many or too long for this approach.")
        if character == "(":
            groups.append((rooms, set()))
        elif character == "|":
            groups[-1][1].update(rooms)
            rooms = groups[-1][0]
        elif character == ")":
            rooms = rooms | groups.pop()[1]
        else:
            dx, dy = _STEP[character]
            for x, y in rooms:
                joined[x, y].add((x + dx, y + dy))
                joined[x + dx, y + dy].add((x, y))
            rooms = {(x + dx, y + dy) for x, y in rooms}
    return joined


def searched(regex: str) -> list[int]:
    joined, doors, queue = neighbours(regex), {(0, 0): 0}, deque([(0, 0)])
    while queue:
        room = queue.popleft()
        for beyond in joined[room]:
            if beyond not in doors:
                doors[beyond] = doors[room] + 1
                queue.append(beyond)
    return list(doors.values())


def _part1(regex: str) -> int:
    return max(searched(regex))


def _part2(regex: str, *, min_doors: int) -> int:
    return sum(doors >= min_doors for doors in searched(regex))


APPROACHES = (
    Approach(
        "map-then-search",
        "Map, then search",
        "O(length × branch ends)",
        "Draws every door, then searches the map breadth first.",
        _part1,
        _part2,
    ),
)
