from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

MOONS = Limit(20, "There are at most {} moons.")
PULLS = Limit(400_000_000, "An axis is followed for at most {} pulls of one moon on another.")
PLAIN_STEPS = Limit(3_000_000, "The plain simulations take at most {} steps.")

META = Meta(
    title="The N-Body Problem",
    opening=r"(?i:< ?x ?=)",
    shape=Shape("four moons", lines=(4, 4)),
    size=Size("steps a cycle", least=10, real=250_000, most=2_500_000),
    way=Approach(
        "half-cycles",
        "Half a cycle of each axis",
        "O(longest cycle)",
        "Follows each axis until its moons stand still: from there they retrace their way.",
        kernel=True,
    ),
    techniques=("simulation", "cycle", "number theory"),
    parameters=(Parameter("steps", "Steps before the energy is taken", {1: 1_000}, 0, 10**7),),
    examples=(
        Example(
            4,
            {"steps": 10},
            "<x=-1, y=0, z=2> <x=2, y=-10, z=-7> <x=4, y=-8, z=8> <x=3, y=5, z=-1>",
        ),
        Example(
            4,
            {"steps": 100},
            "<x=-8, y=-10, z=0> <x=5, y=5, z=10> <x=2, y=-7, z=3> <x=9, y=-8, z=-3>",
        ),
    ),
    limits=(MOONS, PULLS, PLAIN_STEPS),
)
