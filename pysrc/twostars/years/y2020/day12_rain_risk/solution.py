"""Rain Risk: a heading is a waypoint one step away, so both parts are the same voyage.

They differ only in whether a compass instruction moves the ship or the waypoint. Turns must be
right angles, which keeps every coordinate a whole number.
"""

import re
from collections import deque
from collections.abc import Iterator

from twostars.text import Text

Instruction = tuple[str, int]
State = tuple[int, int, int, int]  # the ship's east and north, then the waypoint's from the ship
COMPASS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
COS_SIN = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def parse(text: Text) -> list[Instruction]:
    """One instruction to a line, or several with spaces or commas between them."""
    read: dict[str, list[Instruction]] = {}  # most lines come many times
    instructions = []
    for index, line in enumerate(text.lines):
        if line not in read:
            read[line] = instructions_on(text, index)
        instructions += read[line]
    return instructions


def instructions_on(text: Text, index: int) -> list[Instruction]:
    what = "one of N S E W L R F and a number, such as F10"
    text.match(index, r"(?:[NSEWLRF] ?\d+(?: ?, ?| |$))++", what)
    found = [
        (action, int(value)) for action, value in re.findall(r"(\w) ?(\d+)", text.lines[index])
    ]
    for action, value in found:
        if action in "LR" and value % 90:
            raise text.expected(index, "a turn by a multiple of 90 degrees", f"{action}{value}")
    return found


def part1(instructions: list[Instruction]) -> int:
    return distance(voyage(instructions, 1, 0, by_waypoint=False))


def part2(
    instructions: list[Instruction], *, waypoint_east: int = 10, waypoint_north: int = 1
) -> int:
    return distance(voyage(instructions, waypoint_east, waypoint_north, by_waypoint=True))


def distance(states: Iterator[State]) -> int:
    [(x, y, *_)] = deque(states, maxlen=1)
    return abs(x) + abs(y)


def voyage(instructions: list[Instruction], dx: int, dy: int, by_waypoint: bool) -> Iterator[State]:
    """The state at the start, and after each instruction."""
    x = y = 0
    yield x, y, dx, dy
    for action, value in instructions:
        if action == "F":
            x, y = x + dx * value, y + dy * value
        elif action in "LR":
            cos, sin = COS_SIN[(value if action == "L" else -value) % 360]
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        else:
            east, north = COMPASS[action]
            if by_waypoint:
                dx, dy = dx + east * value, dy + north * value
            else:
                x, y = x + east * value, y + north * value
        yield x, y, dx, dy
