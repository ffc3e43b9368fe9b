from twostars.spec import Approach, Meta, Parameter, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Sunny with a Chance of Asteroids",
    opening=OPENING,
    shape=shape(5, "680", (1_900, 3_600)),
    size=Size("tests", least=1, real=32, most=400),
    way=Approach(
        "run-it",
        "Run the program",
        "O(instructions)",
        "Gives the program its one input, and takes the last output.",
        kernel=True,
    ),
    techniques=("virtual machine",),
    parameters=(
        Parameter("system", "The ID of the system to test", {1: 1, 2: 5}, -(10**9), 10**9),
    ),
    indivisible=True,
    limits=LIMITS,
)
