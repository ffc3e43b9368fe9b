from twostars.spec import Approach, Meta, Shape, Size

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
    limits=(
        "There are at most 25,000 nanobots, and part 2 looks at no more than 300,000 regions of "
        "space. Real inputs need about ten.",
    ),
)
