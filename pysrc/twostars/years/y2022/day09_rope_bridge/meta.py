from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

STEPS = Limit(1_000_000, "The head takes at most {} steps.")

META = Meta(
    title="Rope Bridge",
    opening=r"(?i:[UDLR]) \d+(?:\n|$)",
    shape=Shape("2,000 motions of under 20 steps", lines=(2_000, 2_000), width=(4, 4)),
    size=Size("motions", least=1, real=2_000, most=50_000),
    way=Approach(
        "knot-by-knot",
        "One knot at a time",
        "O(steps × knots)",
        "Works out each knot's whole path from the path of the knot ahead, leaving out its rests.",
    ),
    techniques=("simulation", "sets"),
    parameters=(Parameter("knots", "Knots in the rope", {1: 2, 2: 10}, 1, 100),),
    limits=(STEPS,),
)
