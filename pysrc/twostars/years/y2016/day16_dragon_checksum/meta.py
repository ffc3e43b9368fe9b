from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

DIGITS = Limit(100_000, "A checksum has at most {} digits.")
WRITTEN = Limit(200_000_000, "Writing the disk out has room for at most {} bits.")

META = Meta(
    title="Dragon Checksum",
    opening=r"[01]+\.?$",
    shape=Shape("one line of 17 bits", lines=(1, 1), width=(17, 17), near=lambda lines: False),
    size=Size("bits", least=2, real=17, most=30),
    way=Approach(
        "parity",
        "Count ones by reflection",
        "O(digits × log length)",
        "A digit is the parity of one stretch of the disk, whose ones are counted without it.",
    ),
    techniques=("prefix sums", "recursion", "bit tricks"),
    parameters=(Parameter("length", "Bits on the disk", {1: 272, 2: 35_651_584}, 2, 10**15),),
    growth=Growth("bits", 272, 35_651_584, lambda n: {"length": 17 << (n // 17).bit_length() - 1}),
    limits=(DIGITS, WRITTEN),
)
