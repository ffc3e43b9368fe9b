from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Springdroid Adventure",
    opening=OPENING,
    shape=shape(21, "2,050", (4_500, 9_000)),
    size=Size("stretches of hull", least=1, real=150, most=1_500),
    way=Approach(
        "learn-from-falls",
        "Learn from each fall",
        "O(falls × instructions)",
        "Sends the simplest script that crosses every stretch on which a droid has fallen so far.",
        kernel=True,
    ),
    techniques=("virtual machine", "simulation"),
    indivisible=True,
    limits=LIMITS,
)
