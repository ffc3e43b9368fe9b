from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LINES = Limit(50_000, "The program has at most {} lines.")
STEPS = Limit(3_000_000_000, "Counting overlaps in part 2 takes at most {} steps.")

META = Meta(
    title="Docking Data",
    opening=r"mask ?=|mem ?\[",
    shape=Shape("about 100 masks in 480 to 650 lines", lines=(480, 650)),
    size=Size("lines", least=2, real=560, most=20_000),
    way=Approach(
        "count-overlaps",
        "Count overlaps",
        "O(writes² / word size), while few overlap",
        "Takes the writes backwards, and counts the addresses of each that no later one reaches.",
    ),
    techniques=("bit tricks", "counting"),
    case="lower",
    limits=(LINES, STEPS),
)
