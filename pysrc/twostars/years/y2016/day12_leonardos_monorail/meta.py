from twostars.spec import Approach, Meta, Parameter, Size

from ..assembunny.looks import LIMITS, OPENING, UNAIDED, shape

META = Meta(
    title="Leonardo's Monorail",
    opening=OPENING,
    shape=shape(23, "jnz"),
    size=Size("Fibonacci steps", least=1, real=26, most=1_000),
    way=Approach(
        "recognise-loops",
        "Recognise the loops",
        "O(n)",
        "Sees that a loop only counts up and down, and does all its laps as one sum.",
    ),
    techniques=("virtual machine", "reverse engineering"),
    parameters=(Parameter("register_c", "What register c starts at", {1: 0, 2: 1}, 0, 10**9),),
    case="lower",
    limits=(*LIMITS, UNAIDED),
)
