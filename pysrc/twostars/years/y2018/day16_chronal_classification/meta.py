from twostars.spec import Approach, Meta, Parameter, Shape, Size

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
    limits=(
        "The program makes numbers of at most 4,096 bits. Where the samples leave opcodes open, "
        "the readings of the program are followed for at most a million instructions in all.",
    ),
)
