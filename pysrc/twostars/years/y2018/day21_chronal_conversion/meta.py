from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

VALUES = Limit(2_000_000, "The usual hash gives at most {} different values.")
APART = Limit(100_000, "At most {} values of register 0 are run one by one.")

META = Meta(
    title="Chronal Conversion",
    opening=r"#? ?ip:? ?\d",
    shape=Shape("an #ip line and 31 instructions", lines=(32, 32)),
    size=Size("bits in each value", least=3, real=24, most=32),
    way=Approach(
        "recognise-hash",
        "Recognise the hash",
        "O(values × bits)",
        "Reads the constants out of the main loop, and computes each value directly.",
        kernel=True,
    ),
    case="lower",
    techniques=("virtual machine", "reverse engineering", "cycle"),
    limits=(
        VALUES,
        APART,
        "A program has at most 10,000 instructions and makes numbers of at most 4,096 bits. "
        "Outside recognised loops it runs 1,000,000,000 instructions, or a hundredth of that on "
        "numbers past 62 bits. An approach that takes no leap stops after 20,000,000,000 in all.",
    ),
)
