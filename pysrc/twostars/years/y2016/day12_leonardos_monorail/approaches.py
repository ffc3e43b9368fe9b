from twostars.spec import Approach

from ..assembunny.language import Program
from ..assembunny.machine import finished_unaided


def every_instruction(program: Program, *, register_c: int) -> int:
    return finished_unaided(program, c=register_c).registers["a"]


APPROACHES = (
    Approach(
        "every-instruction",
        "Run every instruction",
        "O(1.62^n)",
        "Counts up to each Fibonacci number by ones, as the program says.",
        every_instruction,
        every_instruction,
    ),
)
