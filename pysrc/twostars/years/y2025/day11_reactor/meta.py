from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DEVICES = Limit(10_000, "There are at most {} devices.")
WALKED = Limit(200_000_000, "Walking every path takes at most {} steps.")

META = Meta(
    title="Reactor",
    opening=r"[a-z]+ ?:(?: ?[a-z]++,?)+(?:\n[a-z]+ ?: ?[a-z]|$)",
    shape=Shape("some 580 devices, a few with many outputs", lines=(500, 700), width=(50, 140)),
    size=Size("devices", least=6, real=580, most=DEVICES.most),
    way=Approach(
        "count-once",
        "Count each device once",
        "O(devices + cables)",
        "Works back from the exit: a device's paths are the sum of its outputs' paths.",
    ),
    techniques=("graph", "dynamic programming", "topological order", "counting"),
    case="lower",
    limits=(DEVICES, WALKED),
)
