from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

REACH = Limit(20_000, "Along each axis, the target's distance is at most {} units.")
SHOTS = Limit(2_000_000, "Firing every shot tries at most {} velocities.")

META = Meta(
    title="Trick Shot",
    opening=r"(?i:target +area)",
    shape=Shape("a target some 100 or 200 units away", lines=(1, 1), width=(33, 38)),
    size=Size("units of depth", least=4, real=150, most=5_000),
    way=Approach(
        "by-step",
        "Solve for each step",
        "O(reach × log reach)",
        "At a given step, the velocities that are in the target form a rectangle.",
    ),
    techniques=("simulation", "intervals", "bisection"),
    limits=(REACH, SHOTS),
)
