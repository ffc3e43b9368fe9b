"""A Regular Map: in a maze without loops, the first way into a room is the only one.

So each room is labelled with one door more than the room that it is entered from. That is checked
on the way: no door may join labels that differ by more than one, and no route may go on from the
ends of several branches. Otherwise the whole map is drawn, and searched breadth first.
"""

import re
from itertools import accumulate

from twostars.errors import InputError
from twostars.text import Text
from twostars.words import quoted

from .mapping import STEP, Distances, Room, mapped, searched
from .meta import CHARACTERS


def parse(text: Text) -> str:
    """The regex between ^ and $. It may be wrapped over several lines."""
    lines = [line.replace(" ", "") for line in text.lines]
    whole = "".join(lines)
    CHARACTERS.check(len(whole) - 2)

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


def part2(regex: str, *, min_doors: int) -> int:
    return len([doors for doors in distances(regex).values() if doors >= min_doors])


def distances(regex: str) -> Distances:
    return labelled(regex) or searched(mapped(regex))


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
