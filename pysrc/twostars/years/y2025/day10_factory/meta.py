from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BUTTONS = Limit(20, "A machine has at most {} buttons.")
JOLTAGE = Limit(10**15, "A joltage is at most {} jolts.")
TRIES = Limit(5_000_000, "A machine is given at most {} tries.")

META = Meta(
    title="Factory",
    opening=r"\[[.#]+\] ?\(",
    shape=Shape("150 to 200 machines", lines=(140, 210), width=(150, 300)),
    size=Size("machines", least=1, real=180, most=2_000),
    way=Approach(
        "halving",
        "Settle the odd presses, then halve",
        "O(2^buttons × remainders × log joltage)",
        "Finds the press counts one binary digit at a time, each as a puzzle of lights.",
    ),
    techniques=("linear algebra", "bit tricks", "dynamic programming"),
    limits=(BUTTONS, JOLTAGE, TRIES),
)
