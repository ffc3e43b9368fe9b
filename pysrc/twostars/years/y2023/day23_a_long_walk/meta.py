from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

JUNCTIONS = Limit(250, "The map has at most {} junctions.")
HIKES = Limit(2_000_000, "Part 1 follows at most {} partial hikes.")
FRONTIER = Limit(100_000, "Part 2 keeps at most {} ways of joining up the trails.")
SEARCHED = Limit(40, "Trying every hike takes at most {} junctions.")

META = Meta(
    title="A Long Walk",
    opening=r"#*\.#*\n[#.<>^vV]+(?:\n|$)",
    shape=Shape(
        "a square of 141 rows with slopes",
        lines=(141, 141),
        width=(141, 141),
        test=lambda lines: any(">" in line for line in lines),
    ),
    size=Size("junctions a side", least=2, real=6, most=8),
    way=Approach(
        "frontier",
        "Sweep a frontier",
        "Exponential in the map's width alone",
        "Takes or leaves each trail in turn, and keeps the best choice for each set of loose ends.",
    ),
    techniques=("graph", "depth-first search", "dynamic programming", "backtracking", "grid"),
    case="lower",
    limits=(JUNCTIONS, HIKES, FRONTIER, SEARCHED),
)
