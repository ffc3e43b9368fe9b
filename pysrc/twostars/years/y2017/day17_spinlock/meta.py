from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

STRIDE = Limit(999_999, "The spinlock steps forward at most {} places.")
LISTED = Limit(500_000, "Part 1 makes at most {} insertions.")
ROTATED = Limit(50_000_000, "Keeping the whole buffer has room for at most {} insertions.")

META = Meta(
    title="Spinlock",
    opening=r"\d{1,6}\.?$",
    shape=Shape(
        "one number near 350",
        lines=(1, 1),
        width=(3, 3),
        test=lambda lines: lines[0][0] in "34",
    ),
    size=Size("digits", least=1, real=3, most=5),
    way=Approach(
        "lap-by-lap",
        "Leap a lap at a time",
        "O(stride × log insertions)",
        "Only an insertion that has just gone round the end can follow 0, so it skips the rest.",
    ),
    techniques=("modular arithmetic", "simulation"),
    parameters=(Parameter("insertions", "Values inserted", {1: 2017, 2: 50_000_000}, 1, 10**12),),
    growth=Growth("insertions", 1_000, 50_000_000, lambda count: {"insertions": count}),
    limits=(STRIDE, LISTED, ROTATED),
)
