from twostars.spec import Approach, Growth, Meta, Parameter, Size

from ..assembunny.looks import LIMITS, OPENING, UNAIDED, shape

META = Meta(
    title="Safe Cracking",
    opening=OPENING,
    shape=shape(26, "tgl"),
    size=Size("laps of the last loops", least=1, real=99, most=10_000),
    way=Approach(
        "recognise-loops",
        "Recognise the loops",
        "O(eggs)",
        "Does two nested counting loops as one product, and looks for them again after a toggle.",
    ),
    techniques=("virtual machine", "reverse engineering"),
    parameters=(Parameter("eggs", "What register a starts at", {1: 7, 2: 12}, 0, 1_000),),
    growth=Growth("eggs", least=6, real=12, params=lambda eggs: {"eggs": eggs}),
    case="lower",
    limits=(*LIMITS, UNAIDED),
)
