"""The program as it runs, with each sum as one step."""

from twostars.frames import Trace

from ..assembunny.language import Program
from ..assembunny.watching import watched


def trace(program: Program, part: int, *, register_c: int) -> Trace:
    return watched(program, c=register_c)
