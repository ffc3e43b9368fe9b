from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Coprocessor Conflagration",
    opening=r"(?i:(?:set|sub|mul|jnz) (?:[a-h]|[-+]?\d+) (?:[a-h]|[-+]?\d+)\b)",
    shape=Shape(
        "32 instructions, some of them sub",
        lines=(30, 35),
        test=lambda lines: any(line.startswith("sub") for line in lines),
    ),
    size=Size("as the first number, at most", least=4, real=99, most=10_000),
    way=Approach(
        "leaps",
        "Leap over the loops",
        "O(numbers × √number)",
        "Knows the test for a prime by its shape, and answers it by trial division.",
    ),
    techniques=("virtual machine", "reverse engineering", "number theory"),
    case="lower",
    limits=(
        "Outside the loops that are recognised, a program runs 10,000,000 steps at most.",
        "A register holds at most 4,096 bits.",
    ),
)
