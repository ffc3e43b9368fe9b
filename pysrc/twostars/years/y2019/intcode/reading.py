"""A program as text."""

from twostars.errors import TooLarge
from twostars.kernel import I64
from twostars.text import Text

from .looks import day_of

Program = list[int]
_EXAMPLE = 100  # numbers: a shorter program may begin as it likes


def read(text: Text, day: int) -> Program:
    if any("," in line for line in text.lines):  # else a line might end within a number
        text[:-1].check(text.lines[:-1], lambda line: line[-1] in ",[({", "a comma at the end")
    program = text.integers(wrapped=True)
    if min(program) < I64.span[0] or max(program) > I64.span[1]:
        raise TooLarge("The program holds a number that does not fit in 64 bits.")
    if len(program) > _EXAMPLE and (found := day_of(text.lines)) not in (day, None):
        raise text.error(0, f"This program begins as those of day {found} do.")
    return program


def written(program: Program) -> str:
    return ",".join(map(str, program)) + "\n"


def patched(program: Program, changes: dict[int, int]) -> Program:
    """A copy with other numbers at some addresses."""
    copy = program + [0] * (max(changes) + 1 - len(program))
    for address, value in changes.items():
        copy[address] = value
    return copy
