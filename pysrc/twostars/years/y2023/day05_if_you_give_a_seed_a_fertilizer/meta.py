from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

SEEDS = Limit(10_000_000_000, "One by one, at most {} seeds are followed.")

META = Meta(
    title="If You Give A Seed A Fertilizer",
    opening=r"seeds ?: ?\d",
    shape=Shape("20 seed numbers, then seven maps", lines=(120, 320), width=(180, 230)),
    size=Size("lines to a map", least=1, real=30, most=1_000),
    way=Approach(
        "ranges",
        "Map whole ranges",
        "O(pieces × lines)",
        "Cuts each range where a map's lines begin and end, and moves every piece as one.",
    ),
    techniques=("intervals",),
    case="lower",
    limits=(SEEDS,),
)
