"""The program, instruction by instruction, and in leaps once it has run some hundreds."""

from twostars.frames import Trace

from ..intcode.disassembler import Moment
from ..intcode.reading import Program
from ..intcode.watching import stepped
from .solution import only


def trace(program: Program, part: int, *, mode: int) -> Trace:
    def ending(end: Moment) -> tuple[str, int]:
        value = only(end.outputs)
        return f"The program halts after {end.steps:,} steps, with the output {value}.", value

    return stepped(program, [mode], ending)
