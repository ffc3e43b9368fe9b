from twostars.limits import Limit
from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

PANELS = Limit(50_000, "The robot paints at most {} panels.")

META = Meta(
    title="Space Police",
    opening=OPENING,
    shape=shape(11, "650", (1_400, 3_000)),
    size=Size("moves", least=1, real=10_000, most=100_000),
    way=Approach(
        "follow-the-robot",
        "Follow the robot",
        "O(instructions)",
        "Shows the program the colour underfoot, and paints and turns as it says.",
        kernel=True,
    ),
    techniques=("virtual machine", "simulation", "reading letters"),
    indivisible=True,
    limits=(PANELS, *LIMITS),
)
