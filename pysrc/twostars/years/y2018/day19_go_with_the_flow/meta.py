from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Go With The Flow",
    opening=r"#? ?ip:? ?\d",
    shape=Shape("an #ip line and 36 instructions", lines=(37, 37)),
    size=Size("candidate factors", least=2, real=900, most=100_000),
    way=Approach(
        "recognise-loops",
        "Recognise the loops",
        "O(√number)",
        "Sees that the nested loops add up divisors, and finds those by trial division.",
        kernel=True,
    ),
    case="lower",
    parameters=(Parameter("register_0", "What register 0 starts at", {1: 0, 2: 1}, 0, 10**9),),
    techniques=("virtual machine", "reverse engineering", "number theory"),
    limits=(
        "A program has at most 10,000 instructions and makes numbers of at most 4,096 bits. "
        "Outside recognised loops it runs 1,000,000,000 instructions, or a hundredth of that on "
        "numbers past 62 bits. An approach that takes no leap stops after 20,000,000,000 in all.",
        "The divisor loop is recognised up to 10^13.",
    ),
)
