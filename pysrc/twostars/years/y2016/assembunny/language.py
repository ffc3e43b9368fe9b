"""Instructions, and programs as text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from twostars.text import Text

from .looks import LINES

REGISTERS = "abcd"
Operand = str | int
Registers = dict[str, int]

_ANY, _REGISTER = r"[a-d]|[-+]?\d+", "a|b|c|d"
_TWO = "cpy", "jnz"  # these take two operands
_WRITING = "cpy", "inc", "dec"  # these change their last one


class Instruction(NamedTuple):
    name: str
    x: Operand
    y: Operand | None = None

    def __str__(self) -> str:
        return " ".join(str(word) for word in self if word is not None)

    def toggled(self) -> "Instruction":
        if self.y is None:
            return self._replace(name="dec" if self.name == "inc" else "inc")
        return self._replace(name="cpy" if self.name == "jnz" else "jnz")


Program = tuple[Instruction, ...]


def value(operand: Operand, registers: Registers) -> int:
    return operand if isinstance(operand, int) else registers[operand]


def read(text: Text, extra: Sequence[str] = ()) -> Program:
    """Only where it can be toggled may an instruction name a number as its target."""
    LINES.check(len(text))
    first = f"{{instruction:{'|'.join(['cpy', 'inc', 'dec', 'jnz', *extra])}}}"
    program = []
    for index, (name, _) in enumerate(text.each(first + " {operands:text}")):
        last = f"{{register or number:{_ANY}}}"
        before = f"{last} " * (name in _TWO)
        if name in _WRITING and "tgl" not in extra:
            last = f"{{register:{_REGISTER}}}"
        words = text.line(index, f"{name} {before}{last}")
        program.append(Instruction(name, *(w if w in REGISTERS else int(w) for w in words)))
    return tuple(program)


def filled(form: str, *numbers: int) -> str:
    """The text of a program whose instructions stand between semicolons, with {} for numbers."""
    return re.sub(r"\s*[;\n]\s*", "\n", form.strip()).format(*numbers) + "\n"


def unlike(form: str, program: Program) -> str | None:
    """For `rarity`: real programs differ only in some positive numbers."""
    pattern = filled(form.replace("{}", r"[1-9]\d*"))
    usual = re.fullmatch(pattern, "".join(f"{instruction}\n" for instruction in program))
    return None if usual else "other instructions than everybody's"
