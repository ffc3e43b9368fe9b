from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CODES = Limit(2_000_000_000, "Going code by code makes at most {} codes.")

META = Meta(
    title="Let It Snow",
    opening=r"(?i:to\s+continue|enter\s+the|row\s+\d)|\d+[,\s]\s*\d+$",
    shape=Shape(
        "one sentence with a row and a column of four digits",
        lines=(1, 1),
        test=lambda lines: "row" in lines[0].lower() and sum(map(str.isdigit, lines[0])) == 8,
    ),
    size=Size("rows and columns", least=2, real=3_000, most=30_000),
    way=Approach(
        "power",
        "Square and multiply",
        "O(log n) for the nth code",
        "Works out the code's place in the sequence, and raises the multiplier to that power.",
    ),
    techniques=("modular arithmetic",),
    parameters=(
        Parameter("first", "The first code", {1: 20_151_125}, 0, 10**18),
        Parameter("multiplier", "What each code is multiplied by", {1: 252_533}, 0, 10**18),
        Parameter("modulus", "The number that products are divided by", {1: 33_554_393}, 2, 10**18),
    ),
    parts=(1,),
    limits=(CODES,),
)
