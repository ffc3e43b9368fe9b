from twostars.spec import Approach, Meta, Parameter, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="1202 Program Alarm",
    opening=OPENING,
    shape=shape(2, "150", (250, 700)),
    size=Size("instructions", least=4, real=36, most=400),
    way=Approach(
        "every-pair",
        "Try every pair",
        "O(10,000 × instructions)",
        "Runs a fresh copy of the program for each noun and verb.",
        kernel=True,
    ),
    techniques=("virtual machine",),
    parameters=(
        Parameter("noun", "The number put at address 1", {1: 12}, 0, 99),
        Parameter("verb", "The number put at address 2", {1: 2}, 0, 99),
        Parameter("target", "The result that is wanted", {2: 19_690_720}, 0, 10**18),
    ),
    indivisible=True,
    limits=LIMITS,
)
