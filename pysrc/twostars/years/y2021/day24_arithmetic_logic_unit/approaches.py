from twostars.spec import Approach

from .alu import search
from .solution import FALLING, RISING, number

APPROACHES = (
    Approach(
        "search",
        "Search the digits",
        "O(9^depth × lines)",
        "Knows nothing of the stack: runs digit after digit, and turns back if z is too large.",
        lambda program: number(search(program, FALLING)),
        lambda program: number(search(program, RISING)),
    ),
)
