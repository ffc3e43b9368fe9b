from twostars.spec import Approach, Meta, Parameter, Shape, Size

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
    case="lower",
    parameters=(Parameter("minutes", "Minutes that pass", {1: 10, 2: 1_000_000_000}, 0, 10**18),),
    limits=(
        "The area has at most 1,000,000 acres. It is followed for at most 100,000 minutes, and for "
        "at most 400,000,000 acres summed over the minutes, before it must repeat.",
    ),
)
