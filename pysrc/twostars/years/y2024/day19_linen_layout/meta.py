from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STRIPES = Limit(2_000, "A design has at most {} stripes.")
CALLS = Limit(500_000_000, "Recursion without a memo makes at most {} calls.")

META = Meta(
    title="Linen Layout",
    opening=r"[wubrg]+(?: ?, ?[wubrg]+ ?,?|\n[wubrg]+$)(?:[wubrg, \n]*$)",
    shape=Shape(
        "a line of some 450 towels, then 400 designs", lines=(390, 410), width=(2_500, 3_300)
    ),
    size=Size("designs", least=1, real=400, most=10_000),
    way=Approach(
        "prefix-counts",
        "Count along the design",
        "O(stripes × longest towel)",
        "Carries forward the ways to make each beginning, and finds the next towels in a trie.",
    ),
    techniques=("dynamic programming", "memo", "strings"),
    case="lower",
    limits=(STRIPES, CALLS),
)
