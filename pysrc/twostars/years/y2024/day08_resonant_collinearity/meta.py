from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PAIRS = Limit(200_000, "At most {} pairs of antennas share a frequency.")

META = Meta(
    title="Resonant Collinearity",
    opening=r"[.\dA-Za-z]+\n[.\dA-Za-z\n]+$",
    shape=Shape(
        "a square of 50 rows, mostly dots",
        lines=(50, 50),
        width=(50, 50),
        near=lambda lines: 2 * "".join(lines).count(".") > len("".join(lines)),
    ),
    size=Size("rows", least=5, real=50, most=500),
    way=Approach(
        "pair-by-pair",
        "Step out from each pair",
        "O(pairs × rows)",
        "Takes the step from one antenna to another of its frequency, and repeats it.",
    ),
    techniques=("grid", "geometry"),
    limits=(PAIRS,),
)
