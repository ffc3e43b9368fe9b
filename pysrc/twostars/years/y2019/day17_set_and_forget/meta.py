from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Set and Forget",
    opening=OPENING,
    shape=shape(17, "1,500", (3_500, 8_000)),
    size=Size("calls", least=3, real=10, most=10),
    way=Approach(
        "straight-on",
        "Go straight on, then fold the route",
        "O(instructions)",
        "Follows the scaffold through every crossing, and finds three routines that spell it.",
        kernel=True,
    ),
    techniques=("virtual machine", "grid", "backtracking"),
    indivisible=True,
    limits=LIMITS,
)
