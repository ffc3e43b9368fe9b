from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STARS = Limit(20_000, "There are at most {} points.")
DIGITS = Limit(30, "A number has at most {} digits.")

META = Meta(
    title="The Stars Align",
    opening=r"pos(?:ition)? ?=? ?< ?[-+]?\d+ ?, ?[-+]?\d+ ?>",
    shape=Shape("270 to 400 points of light", lines=(230, 480)),
    size=Size("letters", least=1, real=8, most=200),
    way=Approach(
        "bisection",
        "Bisecting time",
        "O(points × log seconds)",
        "Asks whether the sky is still shrinking at some second, and halves the range each time.",
    ),
    techniques=("bisection", "reading letters", "simulation"),
    case="lower",
    limits=(STARS, DIGITS),
)
