from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PIECES = Limit(400_000_000, "The claims' edges cut the fabric into at most {} pieces.")

META = Meta(
    title="No Matter How You Slice It",
    opening=r"#? ?\d+ ?@",
    shape=Shape("1,200 to 1,450 claims", lines=(1_100, 1_600)),
    size=Size("claims", least=3, real=1_300, most=20_000),
    way=Approach(
        "bit-sliced-sweep",
        "Bit-sliced sweep",
        "O(n log n) operations on rows",
        "Touches each claim at its top and bottom edge only, and counts a whole row at once.",
    ),
    techniques=("coordinate compression", "bit tricks", "grid"),
    case="lower",
    limits=(PIECES,),
)
