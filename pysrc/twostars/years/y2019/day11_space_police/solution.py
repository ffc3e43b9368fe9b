"""Space Police: the program steers a robot, and the hull is a table of the panels it painted."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.kernel.table import Table
from twostars.lib.letters import picture, spelled
from twostars.spec import Drawn
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, read
from .meta import PANELS
from .robot import paint

BLACK, WHITE = 0, 1
LARGEST = 1_000  # panels a side, of a picture that is read
Hull = dict[tuple[int, int], int]


def parse(text: Text) -> Program:
    return read(text, day=11)


def part1(program: Program) -> int:
    return len(painted(program, BLACK))


def part2(program: Program) -> Drawn:
    return lettering(painted(program, WHITE))


def painted(program: Program, first: int) -> Hull:
    return {(x, y): colour for x, y, colour, _ in strokes(program, first)}


def lettering(hull: Hull) -> Drawn:
    white = [panel for panel, colour in ({(0, 0): WHITE} | hull).items() if colour == WHITE]
    if any(max(abs(x), abs(y)) > LARGEST for x, y in white):
        raise NoAnswer("The white panels lie too far apart to be letters.")
    return spelled(picture(white) if white else [], "The hull")


def strokes(program: Program, first: int) -> Iterator[tuple[int, int, int, int]]:
    """Each x and y that is painted, its colour, and the robot's next heading (0 is north)."""
    with Computer(100_000, PANELS) as computer:
        robot, hull = computer.load(program), Table.empty(computer.memory, PANELS.most)
        notes = computer.drive(paint, robot.index, hull, first, state=[0, 0, 0])
        yield from zip(notes, notes, notes, notes)
