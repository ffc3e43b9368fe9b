from twostars.spec import Approach

from ..assembunny.language import Program
from ..assembunny.machine import finished_unaided


def every_instruction(program: Program, *, eggs: int) -> int:
    return finished_unaided(program, a=eggs).registers["a"]


APPROACHES = (
    Approach(
        "every-instruction",
        "Run every instruction",
        "O(eggs!)",
        "Counts up to each product by ones, as the program says.",
        every_instruction,
        every_instruction,
    ),
)
