from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TRIES = Limit(2_000_000, "Packing a region that its bounds leave open takes at most {} tries.")
CELLS = Limit(10_000, "A region that its bounds leave open has at most {} cells.")

META = Meta(
    title="Christmas Tree Farm",
    opening=r"0 ?:\n[#.]+\n",
    shape=Shape("six shapes, then 1,000 regions", lines=(1_000, 1_050), width=(22, 28)),
    size=Size("regions", least=1, real=1_000, most=20_000),
    way=Approach(
        "bounds-then-packing",
        "Two bounds, then pack",
        "O(regions), or exponential where the bounds leave one open",
        "Compares areas, then gives each present a box of its own, and searches only in between.",
    ),
    techniques=("packing", "backtracking", "bit tricks", "memo"),
    parts=(1,),
    limits=(TRIES, CELLS),
)
