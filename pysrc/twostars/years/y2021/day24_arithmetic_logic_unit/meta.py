from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STATES = Limit(1_000_000, "A program of another form is searched through at most {} states.")
BITS = Limit(4_096, "A register holds at most {} bits.")
LINES = Limit(2_000, "A program has at most {} lines.")

META = Meta(
    title="Arithmetic Logic Unit",
    opening=r"inp [wxyz]\b|(?:(?:add|mul|div|mod|eql) [wxyz] \S+\n)+(?:inp|eql) [wxyz]",
    shape=Shape("14 blocks of 18 instructions", lines=(252, 252), width=(8, 10)),
    size=Size("digits on the stack at once", least=1, real=4, most=7),
    way=Approach(
        "stack",
        "Read it as a stack",
        "O(lines)",
        "Pairs the digit that each block pushes with the one that pops it, and runs the result.",
    ),
    techniques=("reverse engineering", "stack", "virtual machine", "branch and bound"),
    case="lower",
    limits=(STATES, BITS, LINES),
)
