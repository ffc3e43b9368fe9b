from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Ceres Search",
    opening=r"[.\n]*[XMAS][XMAS.\n]*$",
    shape=Shape(
        "a square of 140 rows of X, M, A and S",
        lines=(140, 140),
        width=(140, 140),
        test=lambda lines: set(lines[0]) == set("XMAS"),
    ),
    size=Size("rows", least=4, real=140, most=1_400),
    way=Approach(
        "from-one-letter",
        "Look round one letter",
        "O(cells)",
        "Reads eight ways from each X, and along both diagonals through each A.",
    ),
    techniques=("grid", "strings"),
    case="upper",
)
