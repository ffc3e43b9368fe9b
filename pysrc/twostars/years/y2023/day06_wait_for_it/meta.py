from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

HOLDS = Limit(1_000_000_000, "One by one, at most {} holds are tried.")

META = Meta(
    title="Wait For It",
    opening=r"(?i:time) ?: *\d",
    shape=Shape(
        "four times and four distances",
        lines=(2, 2),
        test=lambda lines: len(lines[0].split()) == 5,
    ),
    size=Size("races", least=1, real=4, most=100),
    way=Approach(
        "square-root",
        "Solve the quadratic",
        "O(1) for a race",
        "Finds the shortest winning hold by a whole-number square root; the longest mirrors it.",
    ),
    techniques=("number theory", "bisection"),
    limits=(HOLDS,),
)
