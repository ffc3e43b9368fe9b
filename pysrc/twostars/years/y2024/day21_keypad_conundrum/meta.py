from twostars.limits import Limit
from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

CALLS = Limit(200_000_000, "Recursion without a memo makes at most {} calls.")

META = Meta(
    title="Keypad Conundrum",
    opening=r"\d+A(?:\n\d+A|$)",
    shape=Shape("five codes of three digits and an A", lines=(5, 5), width=(4, 4)),
    size=Size("codes", least=1, real=5, most=500),
    way=Approach(
        "memo",
        "Remember each move's cost",
        "O(robots + keys)",
        "Works out once, for each robot, what it costs to go from one key to another and press it.",
    ),
    techniques=("dynamic programming", "memo", "recursion"),
    parameters=(Parameter("robots", "Robots at directional keypads", {1: 2, 2: 25}, 0, 1_000),),
    case="upper",
    growth=Growth("robots", least=1, real=25, params=lambda robots: {"robots": robots}),
    examples=(Example(5, {}, "029A 980A 179A 456A 379A"),),
    limits=(CALLS,),
)
