from twostars.spec import Approach, Meta, Shape, Size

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
    case="lower",
    limits=("The claims' edges may cut the fabric into at most 400,000,000 pieces.",),
)
