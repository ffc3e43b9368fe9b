from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LEGS = Limit(5_000, "A wire has at most {} legs.")
POINTS = Limit(3_000_000, "Listing every point takes wires of at most {} steps.")

META = Meta(
    title="Crossed Wires",
    opening=r"(?i:(?:[URDL]\d+, ?)*[URDL]\d+,?\n[URDL]\d+(?:,|$)|(?:[URDL]\d+,){12})",
    shape=Shape("two lines of 301 moves", lines=(2, 2), width=(1_350, 1_600)),
    size=Size("legs a wire", least=3, real=301, most=3_010),
    way=Approach(
        "legs",
        "Cross whole legs",
        "O(n log n + pairs in line)",
        "Sorts one wire's legs, and bisects for those that each leg of the other can meet.",
    ),
    techniques=("geometry", "sets", "bisection"),
    case="upper",
    limits=(LEGS, POINTS),
)
