from twostars.spec import Approach, Meta, Shape, Size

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
    limits=(
        "A program has at most 10,000 instructions and makes numbers of at most 4,096 bits. "
        "It may add to, scale and compare the starting value of register 0; to mask it, square it "
        "or jump by it, comparisons must first have left at most 100,000 values. "
        "The usual hash may give 2,000,000 values; any other program is stopped after at most "
        "400,000 uses of that value, or a billion instructions outside the loops that are "
        "recognised.",
    ),
)
