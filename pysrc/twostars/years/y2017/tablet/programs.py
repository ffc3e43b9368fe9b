"""The instructions, and how a stretch of them is found whichever registers it uses."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.text import Text

Operand = str | int  # a register, or a number
Names = dict[str, Operand]

_X, _Y = "{x:[a-z]|[-+]?[0-9]+}", "{y:[a-z]|[-+]?[0-9]+}"
_OPERANDS = {"snd": _X, "rcv": "{x:letter}", "jgz": f"{_X} {_Y}", "jnz": f"{_X} {_Y}"}


class Instruction(NamedTuple):
    name: str
    x: Operand
    y: Operand | None = None

    def __str__(self) -> str:
        return " ".join(str(word) for word in self if word is not None)


Program = list[Instruction]


def read(text: Text, names: str) -> Program:
    """A program that keeps to the instructions with these names."""
    known = names.split()
    forms = [f"{name} {_OPERANDS.get(name, '{x:letter} ' + _Y)}" for name in known]
    fitted = (text.either(index, *forms) for index in range(len(text)))
    return [Instruction(known[which], *map(_operand, words)) for which, words in fitted]


def assembled(source: str) -> Program:
    """Of instructions between semicolons. A register may have any word for its name."""
    lines = map(str.split, source.split(";"))
    return [Instruction(name, *map(_operand, words)) for name, *words in lines]


def find(pattern: Program, program: Program) -> Iterator[tuple[int, Names]]:
    """Where the pattern stands, with a register of its own for each of its names."""
    for start in range(len(program) - len(pattern) + 1):
        names: Names = {}
        if all(_fits(wanted, program[at], names) for at, wanted in enumerate(pattern, start)):
            registers = {operand for operand in names.values() if isinstance(operand, str)}
            if len(registers) == len(names):
                yield start, names


def _fits(wanted: Instruction, found: Instruction, names: Names) -> bool:
    return wanted.name == found.name and all(
        operand == (names.setdefault(word, operand or 0) if isinstance(word, str) else word)
        for word, operand in ((wanted.x, found.x), (wanted.y, found.y))
    )


def _operand(word: str) -> Operand:
    return word if word.isalpha() else int(word)
