from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CELLS = Limit(500_000, "The layout has at most {} cells.")

META = Meta(
    title="Seating System",
    opening=r"[L.#]+(?:\n|$)",
    shape=Shape(
        "80 to 110 rows of as many cells, with no seat taken",
        lines=(80, 110),
        width=(80, 110),
        test=lambda lines: "L" in lines[0] + lines[-1] and "#" not in lines[0],
    ),
    size=Size("cells", least=9, real=9_000, most=90_000),
    way=Approach(
        "bitboard",
        "Bitboard",
        "O(rounds × cells / word size)",
        "The room is one big integer. Shifts do the looking, and adders on whole boards count.",
    ),
    techniques=("cellular automaton", "bit tricks", "grid"),
    parameters=(
        Parameter("tolerance", "Taken seats in view that make a person leave", {1: 4, 2: 5}, 1, 9),
    ),
    case="upper",
    limits=(CELLS,),
)
