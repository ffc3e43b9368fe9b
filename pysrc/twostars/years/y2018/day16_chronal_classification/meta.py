from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

WORK = Limit(1_000_000, "Opcodes that are left open are tried for at most {} instructions.")

META = Meta(
    title="Chronal Classification",
    opening=r"before:? ?\[? ?-?\d",
    shape=Shape(
        "about 800 samples, then a program of about 900 instructions",
        lines=(2_900, 3_900),
        test=lambda lines: (
            lines[-500][0].isdigit() and lines[-499][0].isdigit() if len(lines) >= 500 else False
        ),
    ),
    size=Size("samples", least=30, real=800, most=20_000),
    way=Approach(
        "elimination",
        "Elimination",
        "O(samples + program)",
        "Crosses out the operations that a sample contradicts, then matches opcodes to the rest.",
    ),
    case="lower",
    parameters=(
        Parameter("min_operations", "Operations that a sample must fit to count", {1: 3}, 0, 16),
    ),
    techniques=("virtual machine", "matching", "sets"),
    limits=(WORK, "The program makes numbers of at most 4,096 bits."),
)
