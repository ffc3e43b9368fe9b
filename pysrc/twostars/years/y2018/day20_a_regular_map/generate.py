"""A square maze without loops, written as nested branches, some dead ends as there-and-back."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import isqrt
from random import Random

from .mapping import mapped
from .solution import distances

Maze = dict[int, list[tuple[str, int]]]  # from each room, the ways onward
_BACK = str.maketrans("NESW", "SWNE")


def generate(rng: Random, size: int, rare: bool) -> str:
    regex = _written(rng, *_dig(rng, size))
    if rare:  # a route goes on from the end of every branch, through the walls
        walks = ["".join(rng.choices("NESW", k=rng.randint(1, 4))) for _ in range(3)]
        regex = f"({regex}|{walks[0]})({walks[1]}|){walks[2]}"
    return f"^{regex}$\n"


def _dig(rng: Random, size: int) -> tuple[Maze, int]:
    """A depth-first search digs long, winding corridors."""
    side = isqrt(size - 1) + 1
    row = side + 1
    rock = {cell // side * row + cell % side for cell in range(size)}
    start = size // side // 2 * row + side // 2
    steps = (("N", -row), ("E", 1), ("S", row), ("W", -1))
    maze: Maze = {start: []}
    trail = [start]
    rock.remove(start)
    while trail:
        room = trail[-1]
        if ways := [(letter, room + step) for letter, step in steps if room + step in rock]:
            _, beyond = way = rng.choice(ways)
            maze[room].append(way)
            maze[beyond] = []
            rock.remove(beyond)
            trail.append(beyond)
        else:
            trail.pop()
    return maze, start


def _written(rng: Random, maze: Maze, start: int) -> str:
    def corridor(letter: str, room: int) -> tuple[str, int]:
        letters = [letter]
        while len(maze[room]) == 1:
            ((letter, room),) = maze[room]
            letters.append(letter)
        return "".join(letters), room

    pieces: list[str] = []
    pending: list[str | int] = [start]
    while pending:
        if isinstance(item := pending.pop(), str):
            pieces.append(item)
            continue
        ways = [corridor(*way) for way in maze[item]]
        rng.shuffle(ways)
        for letters, end in ways[:]:
            if len(ways) > 1 and not maze[end] and len(letters) % 2 == 0 and rng.random() < 0.7:
                pieces.append(f"({letters}{letters[::-1].translate(_BACK)}|)")
                ways.remove((letters, end))
        branches: list[str | int] = []
        for letters, end in ways:
            branches += "|", letters, end
        if len(ways) > 1:
            branches = ["|", "(", *branches[1:], ")"]
        pending += reversed(branches[1:])
    return "".join(pieces)


def rarity(regex: str) -> str | None:
    detour = r"\(([NESW]+)\|\)"
    if any(way != way[::-1].translate(_BACK) for way in re.findall(detour, regex)):
        return "an optional part that does not come back the way it went"
    plain = re.sub(detour, "", regex)
    if re.search(r"\)[NESW(]", plain):
        return "a route that goes on from the ends of several branches"
    marks = re.findall(r"[(|)]", plain)
    depths = accumulate((mark == "(") - (mark == ")") for mark in marks)
    if re.search(r"[(|][|)]", plain) or ("|", 0) in zip(marks, depths):
        return "an empty branch, or branches without brackets"
    return "a loop in the map" if len(mapped(regex)) >= len(distances(regex)) else None


def shrinks(text: str) -> Iterator[str]:
    """Drop a group, keep one of its branches, or shorten a run of letters."""
    groups: list[list[int]] = []
    opened: list[list[int]] = []
    for mark in re.finditer(r"[(|)]", text):
        if mark[0] == "(":
            opened.append([])
        if opened:
            opened[-1].append(mark.start())
            if mark[0] == ")":
                groups.append(opened.pop())
    for marks in sorted(groups, key=lambda marks: marks[0] - marks[-1]):
        head, tail = text[: marks[0]], text[marks[-1] + 1 :]
        yield head + tail
        yield f"^{text[marks[0] : marks[-1] + 1]}$\n"
        yield from (head + text[low + 1 : high] + tail for low, high in pairwise(marks))
    for run in re.finditer(r"[NESW]+", text):
        letters, half = run[0], len(run[0]) // 2
        for kept in ("", letters[half:], letters[1:-1], letters[1:], letters[:-1]):
            if len(kept) < len(run[0]):
                yield text[: run.start()] + kept + text[run.end() :]
