from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

TRIES = Limit(100_000_000, "Trying each count of presses takes at most {} tries.")

META = Meta(
    title="Claw Contraption",
    opening=r"(?i:button a ?:)",
    shape=Shape("320 machines", lines=(960, 960), width=(21, 24)),
    size=Size("machines", least=2, real=320, most=20_000),
    way=Approach(
        "cramer",
        "Solve the two equations",
        "O(1) a machine",
        "Finds the only presses that can reach the prize by Cramer's rule, in whole numbers.",
    ),
    techniques=("linear algebra", "number theory"),
    parameters=(
        Parameter("presses", "Most presses of a button", {1: 100}, 0, 10**15),
        Parameter("offset", "Added to each coordinate of a prize", {2: 10**13}, 0, 10**15),
    ),
    limits=(TRIES,),
)
