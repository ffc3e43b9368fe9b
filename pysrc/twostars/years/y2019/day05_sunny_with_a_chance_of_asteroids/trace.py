"""The diagnostic program, instruction by instruction."""

from twostars.frames import Trace

from ..intcode.disassembler import Moment
from ..intcode.reading import Program
from ..intcode.watching import stepped
from .solution import diagnostic_code


def trace(program: Program, part: int, *, system: int) -> Trace:
    def ending(end: Moment) -> tuple[str, int]:
        code = diagnostic_code(end.outputs)
        return f"The program halts. Its last output, {code}, is the diagnostic code.", code

    return stepped(program, [system], ending)
