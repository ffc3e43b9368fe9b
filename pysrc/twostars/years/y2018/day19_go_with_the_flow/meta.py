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
    limits=(
        "A program has at most 10,000 instructions and makes numbers of at most 4,096 bits. "
        "Outside the loops that are recognised, it is stopped after a billion instructions, or "
        "ten million if its numbers pass 62 bits. The divisor loop is recognised up to 10^13.",
    ),
)
