from twostars.limits import Limit
from twostars.spec import Approach, Meta, Size

from ..intcode.looks import LIMITS, OPENING, shape

WAKINGS = Limit(2_000, "The NAT wakes the network at most {} times.")
QUEUED = Limit(10_000, "At most {} packets wait at once.")

META = Meta(
    title="Category Six",
    opening=OPENING,
    shape=shape(23, "2,250", (5_000, 10_000)),
    size=Size("wakings", least=1, real=24, most=1_000),
    way=Approach(
        "one-queue",
        "One queue of packets",
        "O(instructions)",
        "Delivers the oldest packet, and lets its receiver run until it waits again.",
        kernel=True,
    ),
    techniques=("virtual machine", "simulation"),
    indivisible=True,
    limits=(WAKINGS, QUEUED, *LIMITS),
)
