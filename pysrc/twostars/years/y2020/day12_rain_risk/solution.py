"""Rain Risk: a heading is a waypoint one step away, so both parts are the same voyage."""

import re
from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.lib.points import EAST, HEADINGS, ORIGIN, Point
from twostars.text import Text

Instruction = tuple[str, int]
State = tuple[Point, Point]  # the ship, and the waypoint as seen from it
INSTRUCTION = re.compile(r"([NSEWLRF]) ?(\d+)")


def parse(text: Text) -> list[Instruction]:
    """One instruction to a line, or several with spaces or commas between them."""
    text.records(
        r"(?:[NSEWLRF] ?\d+(?: ?, ?| |$))++", "one of N S E W L R F and a number, like F10"
    )
    found = INSTRUCTION.findall(" ".join(text.lines))
    for action, digits in found:
        if action in "LR" and int(digits) % 90:
            index = [(action, digits) in INSTRUCTION.findall(s) for s in text.lines].index(True)
            raise text.expected(index, "a turn by a multiple of 90 degrees", action + digits)
    return [(action, int(digits)) for action, digits in found]


def part1(instructions: list[Instruction]) -> int:
    ship, _ = last(voyage(instructions, EAST, by_waypoint=False))
    return ship.distance()


def part2(instructions: list[Instruction], *, waypoint_east: int, waypoint_north: int) -> int:
    ship, _ = last(voyage(instructions, Point(waypoint_east, -waypoint_north), by_waypoint=True))
    return ship.distance()


def voyage(instructions: list[Instruction], waypoint: Point, by_waypoint: bool) -> Iterator[State]:
    """The state at the start, and after each instruction."""
    ship = ORIGIN
    yield ship, waypoint
    for action, value in instructions:
        if action == "F":
            ship += waypoint * value
        elif action in "LR":
            waypoint = waypoint.turned(value // 90 if action == "R" else -value // 90)
        elif by_waypoint:
            waypoint += HEADINGS[action] * value
        else:
            ship += HEADINGS[action] * value
        yield ship, waypoint
