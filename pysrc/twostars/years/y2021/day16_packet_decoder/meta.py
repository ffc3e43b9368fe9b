from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BITS = Limit(10_000, "A packet's value has at most {} bits.")
DIGITS = Limit(200_000, "A transmission has at most {} digits.")

META = Meta(
    title="Packet Decoder",
    opening=r"[0-9A-Fa-f]{4,}(?:\n[0-9A-Fa-f]+)*$",
    shape=Shape(
        "one line of some 1,400 hexadecimal digits",
        lines=(1, 1),
        width=(1_200, 1_600),
        test=lambda lines: not "".join(lines).isdigit(),
    ),
    size=Size("packets", least=3, real=260, most=10_000),
    way=Approach(
        "stack",
        "Read with a stack",
        "O(bits)",
        "Keeps the operators that still wait for operands, and works each out as it ends.",
    ),
    techniques=("parsing", "stack", "tree", "bit tricks"),
    case="upper",
    limits=(BITS, DIGITS),
)
