from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

STEPS = Limit(5_000, "There are at most {} steps.")
BOXES = Limit(100_000, "One step is cut into at most {} signed boxes.")

META = Meta(
    title="Reactor Reboot",
    opening=r"(?:on|off) x ?=",
    shape=Shape("420 steps", lines=(400, 440), width=(48, 58)),
    size=Size("steps", least=1, real=420, most=4_200),
    way=Approach(
        "signed-boxes",
        "Signed boxes",
        "O(n²), and more where many overlap",
        "Takes from each lit cuboid what later steps cover, and adds back what was taken twice.",
    ),
    techniques=("geometry", "intervals", "counting", "coordinate compression"),
    parameters=(Parameter("reach", "Reach of the first region", {1: 50}, 0, 200),),
    case="lower",
    limits=(STEPS, BOXES),
)
