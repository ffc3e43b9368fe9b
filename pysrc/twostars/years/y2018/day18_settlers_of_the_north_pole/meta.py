from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

ACRES = Limit(1_000_000, "The area has at most {} acres.")
MINUTES = Limit(100_000, "The area must repeat within {} minutes.")
KEPT = Limit(400_000_000, "Until it repeats, the minutes hold at most {} acres in all.")
REMEMBERED = Limit(50_000_000, "Kept as text, the minutes hold at most {} acres in all.")
STEPPED = Limit(200_000_000, "Going through every minute changes at most {} acres in all.")

META = Meta(
    title="Settlers of The North Pole",
    opening=r"[.|#]+(?:\n[.|#]|$)",
    shape=Shape(
        "50 rows of 50 acres, with trees and lumberyards",
        lines=(50, 50),
        width=(50, 50),
        test=lambda lines: "|" in "".join(lines[:5]),
    ),
    size=Size("acres a side", least=3, real=50, most=160),
    way=Approach(
        "bitboards",
        "Bitboards until it repeats",
        "O(minutes until it repeats × acres / word size)",
        "Adds shifted copies of two big integers to count every acre's neighbours at once.",
    ),
    parameters=(Parameter("minutes", "Minutes that pass", {1: 10, 2: 1_000_000_000}, 0, 10**18),),
    techniques=("cellular automaton", "cycle", "bit tricks"),
    limits=(ACRES, MINUTES, KEPT, REMEMBERED, STEPPED),
)
