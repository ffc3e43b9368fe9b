from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BOTS = Limit(25_000, "There are at most {} nanobots.")
REGIONS = Limit(300_000, "Part 2 looks at no more than {} regions of space.")
CUBES = Limit(300_000, "Halving cubes looks at no more than {} of them.")
MEASURED = Limit(500_000_000, "Trying every point measures at most {} distances.")

META = Meta(
    title="Experimental Emergency Teleportation",
    opening=r"pos ?= ?<",
    shape=Shape("1,000 nanobots", lines=(1_000, 1_000)),
    size=Size("nanobots", least=2, real=1_000, most=20_000),
    way=Approach(
        "diagonal-cuts",
        "Cuts along the bots' faces",
        "O(bots log bots + regions × bots / 64)",
        "Cuts parallel to the faces of the ranges, and keeps sets of bots as bits.",
    ),
    case="lower",
    techniques=("branch and bound", "geometry", "heap"),
    limits=(BOTS, REGIONS, CUBES, MEASURED),
)
