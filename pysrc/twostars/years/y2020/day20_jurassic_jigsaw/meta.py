from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Jurassic Jigsaw",
    opening=r"tile ?#?\d+ ?:?(?:\n|$)",
    shape=Shape("144 tiles of 10 by 10 cells", lines=(1584, 1584), width=(10, 10)),
    size=Size("tiles", least=9, real=144, most=2_500),
    way=Approach(
        "edge-index",
        "Index of edges",
        "O(tiles) when edges are unique",
        "Looks the next tile up by its edge, and tests all places for a monster at once, as bits.",
    ),
    case="lower",
    limits=(
        "Where edges fit in many ways, the search stops after about 500,000 tries of a tile, "
        "and part 2 looks through at most 200 pictures.",
    ),
)
