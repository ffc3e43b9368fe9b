from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

CELLS = Limit(2_100_000, "The map has at most {} cells.")

META = Meta(
    title="Race Condition",
    opening=r"###+\n#[#.SE]+(?:\n[#.SE]+)*$",
    shape=Shape(
        "a square of some 141 rows, with S and E away from the corners",
        lines=(135, 145),
        width=(135, 145),
        test=lambda lines: "S" in "".join(lines[2:-2]) or "E" in "".join(lines[2:-2]),
    ),
    size=Size("rows", least=7, real=141, most=701),
    way=Approach(
        "diamonds",
        "Look round each cell",
        "O(track × cheat²)",
        "Times the track once, then tries only the cells within a cheat's reach of each.",
        kernel=True,
    ),
    techniques=("grid", "breadth-first search", "counting"),
    parameters=(
        Parameter("saving", "Picoseconds that a cheat must save", {1: 100, 2: 100}, 1, 10**7),
        Parameter("cheat", "Picoseconds that a cheat may last", {1: 2, 2: 20}, 0, 200),
    ),
    examples=(Example(15, {"saving": 50}),),
    limits=(CELLS,),
)
