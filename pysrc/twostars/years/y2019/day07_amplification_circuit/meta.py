from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Amplification Circuit",
    opening=OPENING,
    shape=shape(7, "510", (1_100, 2_000)),
    size=Size("rounds", least=1, real=10, most=100),
    way=Approach(
        "every-order",
        "Try every order",
        "O(120 × instructions)",
        "Passes the signal through five machines, each of which pauses until its input comes.",
        kernel=True,
    ),
    techniques=("virtual machine", "permutations"),
    indivisible=True,
    limits=LIMITS,
)
