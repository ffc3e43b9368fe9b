from twostars.limits import Limit
from twostars.spec import Approach, Meta, Size

from ..assembunny.looks import LIMITS, OPENING, shape

STARTS = Limit(50_000, "At most {} values of a are tried.")

META = Meta(
    title="Clock Signal",
    opening=OPENING,
    shape=shape(30, "out"),
    size=Size("pairs of bits", least=2, real=6, most=60),
    way=Approach(
        "until-it-repeats",
        "Run until the state repeats",
        "O(answer)",
        "Drops a start at its first wrong output, and takes one whose state comes round again.",
    ),
    techniques=("virtual machine", "cycle", "reverse engineering"),
    parts=(1,),
    case="lower",
    limits=(STARTS, *LIMITS),
)
