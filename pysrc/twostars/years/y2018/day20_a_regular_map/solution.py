"""A Regular Map: in a maze without loops, the first way into a room is the only one.

So each room is labelled with one door more than the room that it is entered from. That is checked
on the way: no door may join labels that differ by more than one, and no route may go on from the
ends of several branches. Otherwise the whole map is drawn, and searched breadth first.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from twostars.errors import InputError, TooLarge
from twostars.progress import report
from twostars.text import Text
from twostars.words import quoted

Room = int  # x + y × ROW
Distances = dict[Room, int]

MOST_CHARACTERS = 2_000_000
MOST_DOORS = 3_000_000
ROW = 2**22 + 2**11 + 1  # odd, so that the low bits which a dict looks at differ between rows
STEP = {"N": -ROW, "E": 1, "S": ROW, "W": -1}
_REPORT = 30_000  # doors


def parse(text: Text) -> str:
    """The regex between ^ and $. It may be wrapped over several lines."""
    lines = [line.replace(" ", "") for line in text.lines]
    whole = "".join(lines)
    if len(whole) > MOST_CHARACTERS + 2:
        raise TooLarge(f"The regex has more than {MOST_CHARACTERS:,} characters.")

    def fault(place: int, message: str) -> InputError:
        index = next(i for i, end in enumerate(accumulate(map(len, lines))) if place < end)
        return text.error(index, f"{message} (character {place + 1:,} of the regex).")

    if whole[0] != "^":
        raise text.expected(0, "a regex that starts with ^")
    regex, dollar, rest = whole[1:].partition("$")
    if stray := re.search(r"[^NESW(|)]", regex):
        raise fault(stray.end(), f"Expected one of N E S W ( | ), but found {quoted(stray[0])}")
    if not dollar:
        raise text.error(-1, "Expected the regex to end with $. Was the paste cut off?")
    if rest:
        raise fault(len(regex) + 2, "Expected nothing after the $, but the text goes on")
    opened = []
    for bracket in re.finditer(r"[()]", regex):
        if bracket[0] == "(":
            opened.append(bracket.end())
        elif not opened:
            raise fault(bracket.end(), "Found a “)” that closes nothing")
        else:
            opened.pop()
    if opened:
        raise fault(opened[-1], "Found a “(” that is never closed")
    return regex


def part1(regex: str) -> int:
    return max(distances(regex).values())


def part2(regex: str, *, min_doors: int = 1_000) -> int:
    return len([doors for doors in distances(regex).values() if doors >= min_doors])


def distances(regex: str) -> Distances:
    return labelled(regex) or breadth_first(mapped(regex))


def labelled(regex: str) -> Distances | None:
    """The distances in one pass, or None on meeting a short cut or a start from several rooms."""
    doors, here = {0: 0}, 0
    room: Room | None = 0  # None where the routes have ended in different rooms
    groups: list[list[Room | None]] = [[0]]  # where each starts, and where its branches end
    for character in regex:
        if step := STEP.get(character):
            if room is None:
                return None
            room += step
            there = doors.setdefault(room, here + 1)
            if there != here + 1 and there != here - 1:
                return None
            here = there
        elif character == "(":
            groups.append([room])
        else:
            if character == "|":
                groups[-1].append(room)
                room = groups[-1][0]
            elif (ends := groups.pop()[1:]).count(room) < len(ends):
                room = None
            here = 0 if room is None else doors[room]
    return doors


def legs(regex: str) -> Iterator[tuple[Room, str]]:
    """Each run of letters, with each room that it can start from.

    Where a branch ends matters only if letters follow its group, so the ends are kept as a list of
    sets, and are joined when they are needed.
    """
    places = [{0}]
    groups: list[tuple[set[Room], list[set[Room]]]] = [({0}, [])]  # where each starts, and ends
    walked, due, tokens = 0, _REPORT, re.findall(r"[NESW]+|.", regex)
    for index, token in enumerate(tokens):
        if token in "|)":
            starts, ends = groups.pop()
            if len(ends) > len(places):
                ends, places = places, ends
            places += ends
            if token == "|":
                groups.append((starts, places))
                places = [starts]
            continue
        if len(places) > 1:
            walked += sum(map(len, places))
            places = [set().union(*places)] if walked <= MOST_DOORS else places
        rooms = places[0]
        if token == "(":
            groups.append((rooms, []))
        elif (walked := walked + len(rooms) * len(token)) <= MOST_DOORS:
            move = sum(map(STEP.__getitem__, token))
            for room in rooms:
                yield room, token
            places = [{room + move for room in rooms}]
        if walked > due:
            if walked > MOST_DOORS:
                raise TooLarge(f"The regex's routes pass through over {MOST_DOORS:,} doors.")
            due = min(MOST_DOORS, walked + _REPORT)
            report(index, len(tokens))


def mapped(regex: str) -> set[int]:
    """Every door, as the sum of the two rooms that it joins."""
    doors = set()
    for room, letters in legs(regex):
        for letter in letters:
            doors.add(room + (room := room + STEP[letter]))
    return doors


def breadth_first(doors: set[int]) -> Distances:
    found, queue = {0: 0}, [0]
    for room in queue:
        for beyond in (room - ROW, room + 1, room + ROW, room - 1):
            if room + beyond in doors and beyond not in found:
                found[beyond] = found[room] + 1
                queue.append(beyond)
    return found


def coordinates(room: Room) -> tuple[int, int]:
    y, x = divmod(room + ROW // 2, ROW)
    return x - ROW // 2, y
