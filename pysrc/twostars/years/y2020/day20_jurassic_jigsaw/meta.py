from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TRIES = Limit(500_000, "Where edges fit in many ways, the search makes at most {} tries.")
PICTURES = Limit(200, "Part 2 looks through at most {} pictures.")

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
    techniques=("backtracking", "grid", "hashing", "bit tricks"),
    case="lower",
    limits=(TRIES, PICTURES),
)
