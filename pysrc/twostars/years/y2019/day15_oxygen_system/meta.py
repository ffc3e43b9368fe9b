from twostars.limits import Limit
from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

SQUARES = Limit(50_000, "The droid maps at most {} squares.")

META = Meta(
    title="Oxygen System",
    opening=OPENING,
    shape=shape(15, "1,045", (2_500, 6_500)),
    size=Size("rooms a side", least=2, real=20, most=100),
    way=Approach(
        "map-then-flood",
        "Map it, then flood it",
        "O(squares)",
        "Walks the droid through the whole maze, and then searches the map breadth first.",
        kernel=True,
    ),
    techniques=("virtual machine", "depth-first search", "breadth-first search"),
    indivisible=True,
    limits=(SQUARES, *LIMITS),
)
