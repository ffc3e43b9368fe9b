from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

AREA = Limit(100_000_000, "The lines lie in a rectangle of at most {} points.")
POINTS = Limit(3_000_000, "Counting point by point takes lines with a total of at most {} points.")

META = Meta(
    title="Hydrothermal Venture",
    opening=r"-?\d+ ?, ?-?\d+ ?-> ?-?\d+ ?, ?-?\d+(?:\n|$)",
    shape=Shape("500 lines of vents", lines=(500, 500), width=(18, 18)),
    size=Size("lines", least=2, real=500, most=5_000),
    way=Approach(
        "slices",
        "A slice for each line",
        "O(area + length)",
        "Keeps the floor as one run of bytes, in which every line is a slice with a fixed step.",
    ),
    techniques=("grid", "counting"),
    limits=(AREA, POINTS),
)
