"""The program as it runs and rewrites itself, with each product as one step."""

from twostars.frames import Trace

from ..assembunny.language import Program
from ..assembunny.watching import watched


def trace(program: Program, part: int, *, eggs: int) -> Trace:
    return watched(program, a=eggs)
