from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

ROWS = Limit(100, "A problem has at most {} rows of digits.")

META = Meta(
    title="Trash Compactor",
    opening=r"(?:[\d ]+\n)+[*+]|\d+ \d[\d \n]{380}",
    shape=Shape(
        "four rows of 1,000 numbers, and a row of signs",
        lines=(5, 5),
        test=lambda lines: lines[-1][0] in "*+" and len(lines[-1]) > 1_500,
    ),
    size=Size("problems", least=1, real=1_000, most=20_000),
    way=Approach(
        "transpose",
        "Rows, then columns",
        "O(n)",
        "Splits the rows at spaces, or turns the sheet on its side and splits it at blank columns.",
    ),
    techniques=("parsing", "grid"),
    keep_spaces=True,
    limits=(ROWS,),
)
