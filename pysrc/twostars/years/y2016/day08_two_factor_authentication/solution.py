"""Two-Factor Authentication: run the instructions, and read the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.letters import spelled
from twostars.progress import tracked
from twostars.spec import Drawn
from twostars.text import Text
from twostars.words import quoted

Screen = list[list[str]]
RECT, ROW, COLUMN = range(3)
FORMS = (
    "rect {a:natural}x{b:natural}",
    "rotate row y={a:natural} by {b:natural}",
    "rotate column x={a:natural} by {b:natural}",
)


class Instruction(NamedTuple):
    kind: int
    a: int
    b: int

    def __str__(self) -> str:
        return FORMS[self.kind].replace(":natural", "").format(a=self.a, b=self.b)


def parse(text: Text) -> list[Instruction]:
    lines = (text.either(index, *FORMS) for index in range(len(text)))
    return [Instruction(kind, *fields) for kind, fields in lines]


def part1(program: list[Instruction], *, width: int, height: int) -> int:
    return lit(last(screens(program, width, height)))


def part2(program: list[Instruction], *, width: int, height: int) -> Drawn:
    return spelled(list(map("".join, last(screens(program, width, height)))), "The screen")


def lit(screen: Screen) -> int:
    return sum(row.count("#") for row in screen)


def screens(program: list[Instruction], width: int, height: int) -> Iterator[Screen]:
    """One screen, after each instruction."""
    screen = [["."] * width for _ in range(height)]
    for instruction in tracked(program):
        kind, a, b = instruction
        if not (a <= width and b <= height, a < height, a < width)[kind]:
            raise NoAnswer(f"{quoted(str(instruction))} is off a screen of {width} by {height}.")
        carry_out(instruction, screen)
        yield screen


def carry_out(instruction: Instruction, screen: Screen) -> None:
    kind, a, b = instruction
    if kind == RECT:
        for row in screen[:b]:
            row[:a] = "#" * a
    elif kind == ROW:
        screen[a] = rotated(screen[a], b)
    else:
        for row, pixel in zip(screen, rotated([row[a] for row in screen], b)):
            row[a] = pixel


def rotated(pixels: list[str], by: int) -> list[str]:
    cut = -by % len(pixels)
    return pixels[cut:] + pixels[:cut]
