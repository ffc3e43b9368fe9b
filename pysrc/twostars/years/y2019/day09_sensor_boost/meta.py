from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Size

from ..intcode.looks import LIMITS, OPENING, shape

BITS = Limit(1_000, "The plain machine's products have at most {} bits.")

META = Meta(
    title="Sensor Boost",
    opening=OPENING,
    shape=shape(9, "970", (2_800, 5_500)),
    size=Size("tests", least=1, real=44, most=440),
    way=Approach(
        "kernel",
        "The machine as a kernel",
        "O(instructions)",
        "Runs the program in one flat array of 64-bit numbers, which grows when it has to.",
        kernel=True,
    ),
    techniques=("virtual machine",),
    parameters=(Parameter("mode", "The program's one input", {1: 1, 2: 2}, -(10**9), 10**9),),
    indivisible=True,
    limits=(*LIMITS, BITS),
)
