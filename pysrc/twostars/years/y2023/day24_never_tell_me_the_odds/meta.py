from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

STONES = Limit(3_000, "There are at most {} hailstones.")
DIGITS = Limit(30, "A number has at most {} digits.")

META = Meta(
    title="Never Tell Me The Odds",
    opening=r"-?\d+ ?, ?-?\d+ ?, ?-?\d+ ?@",
    shape=Shape("300 hailstones", lines=(290, 310), width=(60, 72)),
    size=Size("hailstones", least=20, real=300, most=3_000),
    way=Approach(
        "linear-equations",
        "Solve exact equations",
        "O(n²) for part 1, O(n) for part 2",
        "Crosses the paths in whole numbers, and finds the throw from six linear equations.",
    ),
    techniques=("geometry", "linear algebra"),
    parameters=(
        Parameter("least", "Where the test area begins", {1: 2 * 10**14}, -(10**15), 10**15),
        Parameter("most", "Where the test area ends", {1: 4 * 10**14}, -(10**15), 10**15),
    ),
    examples=(Example(5, {"least": 7, "most": 27}),),
    limits=(STONES, DIGITS),
)
