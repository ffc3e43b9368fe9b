from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

KEPT = Limit(
    2_000_000,
    "Unless data can only slide into one empty node, the search keeps at most {} amounts.",
)

META = Meta(
    title="Grid Computing",
    opening=r"(?:.*df -h\n)?(?:(?i:filesystem) .*\n)?/dev/grid/",
    shape=Shape("some 950 nodes", lines=(750, 1_250)),
    size=Size("nodes a side", least=4, real=31, most=200),
    way=Approach(
        "sliding",
        "Slide the hole",
        "O(n log n)",
        "Checks that the grid is a sliding puzzle, then leads its one empty node round the goal.",
    ),
    techniques=("breadth-first search", "grid", "bisection"),
    case="lower",
    limits=(KEPT,),
)
