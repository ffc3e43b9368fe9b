"""The general way: draw every door that any route passes, then search the map."""

import re
from collections.abc import Iterator

from twostars.lib.search import breadth_first, costs
from twostars.progress import tracked

from .meta import DOORS

Room = int  # x + y × ROW
Distances = dict[Room, int]
ROW = 2**22 + 2**11 + 1  # odd, so that the low bits which a dict looks at differ between rows
STEP = {"N": -ROW, "E": 1, "S": ROW, "W": -1}


def legs(regex: str) -> Iterator[tuple[Room, str]]:
    """Each run of letters, with each room that it can start from.

    Where a branch ends matters only if letters follow its group, so the ends are kept as a list of
    sets, and are joined when they are needed.
    """
    places = [{0}]
    groups: list[tuple[set[Room], list[set[Room]]]] = [({0}, [])]  # where each starts, and ends
    walked = 0

    def walk(doors: int) -> None:
        nonlocal walked
        walked += doors
        if walked > DOORS.most:
            raise DOORS.error()

    for token in tracked(re.findall(r"[NESW]+|.", regex)):
        if token in "|)":
            starts, ends = groups.pop()
            if len(ends) > len(places):
                ends, places = places, ends
            places += ends
            if token == "|":
                groups.append((starts, places))
                places = [starts]
            continue
        walk(sum(map(len, places)) if len(places) > 1 else 0)
        rooms = set().union(*places) if len(places) > 1 else places[0]
        if token == "(":
            groups.append((rooms, []))
            places = [rooms]
        else:
            walk(len(rooms) * len(token))
            yield from ((room, token) for room in rooms)
            move = sum(map(STEP.__getitem__, token))
            places = [{room + move for room in rooms}]


def mapped(regex: str) -> set[int]:
    """Every door, as the sum of the two rooms that it joins."""
    doors = set()
    for room, letters in legs(regex):
        for letter in letters:
            doors.add(2 * room + STEP[letter])
            room += STEP[letter]
    return doors


def searched(doors: set[int]) -> Distances:
    def beyond(room: Room) -> list[Room]:
        return [room + step for step in STEP.values() if 2 * room + step in doors]

    return costs(breadth_first([0], beyond, len(doors) + 1))


def coordinates(room: Room) -> tuple[int, int]:
    y, x = divmod(room + ROW // 2, ROW)
    return x - ROW // 2, y
