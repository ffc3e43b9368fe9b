from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

BITS = Limit(5_000, "The time after which the discs repeat has at most {} bits.")
TRIES = Limit(100_000_000, "The slower approaches try at most {} times.")

META = Meta(
    title="Timing is Everything",
    opening=r"(?i:disc #\d)",
    shape=Shape("six discs", lines=(6, 6)),
    size=Size("discs", least=1, real=6, most=200),
    way=Approach(
        "remainders",
        "Chinese remainder theorem",
        "O(discs × log period)",
        "Joins the discs' conditions into one, with a modular inverse for each.",
    ),
    techniques=("Chinese remainder theorem", "modular arithmetic"),
    parameters=(Parameter("positions", "Positions of the added disc", {2: 11}, 1, 10**9),),
    limits=(BITS, TRIES),
)
