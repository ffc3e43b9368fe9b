from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

WALKED = Limit(100_000_000, "Walking the spiral passes at most {} squares.")

META = Meta(
    title="Spiral Memory",
    opening=r"[1-9]\d*\.?$",
    shape=Shape(
        "one number of six digits",
        lines=(1, 1),
        test=lambda lines: len(lines[0].rstrip(".")) == 6,
        family="six digits",
    ),
    size=Size("digits", least=1, real=6, most=30),
    way=Approach(
        "rings",
        "Ring by ring",
        "O(1)",
        "Each ring ends on an odd square, so a square root tells which ring a number lies on.",
    ),
    techniques=("geometry", "grid", "simulation"),
    limits=(WALKED,),
)
