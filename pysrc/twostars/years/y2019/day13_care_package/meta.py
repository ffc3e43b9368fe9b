from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Care Package",
    opening=OPENING,
    shape=shape(13, "2,400", (4_500, 9_000)),
    size=Size("columns", least=7, real=40, most=120),
    way=Approach(
        "follow-the-ball",
        "Keep the paddle under the ball",
        "O(instructions)",
        "Plays the game, and always tilts the joystick toward the ball.",
        kernel=True,
    ),
    techniques=("virtual machine", "simulation"),
    indivisible=True,
    limits=LIMITS,
)
