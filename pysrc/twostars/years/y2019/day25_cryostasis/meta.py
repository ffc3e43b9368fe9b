from twostars.limits import Limit
from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

ROOMS = Limit(100, "The ship has at most {} rooms.")
ITEMS = Limit(12, "At most {} items are safe to carry.")

META = Meta(
    title="Cryostasis",
    opening=OPENING,
    shape=shape(25, "4,800", (11_000, 20_000)),
    size=Size("rooms", least=4, real=20, most=40),
    way=Approach(
        "explore-on-copies",
        "Explore on copies",
        "O(rooms + 2^items) commands",
        "Tries each door and item on a copy of the game, and then the loads that could be right.",
        kernel=True,
    ),
    techniques=("virtual machine", "breadth-first search", "parsing", "sets"),
    parts=(1,),
    indivisible=True,
    limits=(ROOMS, ITEMS, *LIMITS),
)
