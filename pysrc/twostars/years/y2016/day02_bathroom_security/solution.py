"""Bathroom Security: the keypad is a drawing, so both parts are the same walk."""

from collections.abc import Iterator

from twostars.lib.grids import Grid
from twostars.lib.points import HEADINGS
from twostars.text import Text

SQUARE = Grid(["123", "456", "789"])
DIAMOND = Grid(["  1  ", " 234 ", "56789", " ABC ", "  D  "])


def parse(text: Text) -> list[str]:
    text.characters("UDLR")
    return text.lines


def part1(lines: list[str]) -> str:
    return "".join(pressed(lines, SQUARE))


def part2(lines: list[str]) -> str:
    return "".join(pressed(lines, DIAMOND))


def moves_on(keypad: Grid) -> dict[str, dict[str, str]]:
    """For each button, where each move leads."""

    def after(button: str, move: str) -> str:
        return keypad[keypad.index(button) + keypad.step(HEADINGS[move])].strip() or button

    buttons = "".join(keypad.split())
    return {button: {move: after(button, move) for move in "UDLR"} for button in buttons}


def pressed(lines: list[str], keypad: Grid, button: str = "5") -> Iterator[str]:
    onward = moves_on(keypad)
    for line in lines:
        for move in line:
            button = onward[button][move]
        yield button
