from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DIGITS = Limit(1_000, "A number has at most {} digits.")

META = Meta(
    title="Full of Hot Air",
    opening=r"[-=012]+(?:\n[-=012]+)*\n?\Z",
    shape=Shape("100 to 150 numbers of up to 20 digits", lines=(90, 160), width=(18, 22)),
    size=Size("numbers", least=1, real=125, most=10_000),
    way=Approach(
        "balanced-base",
        "Convert, add, convert back",
        "O(digits)",
        "Writes the sum in base 5, and carries one wherever a digit would be 3 or 4.",
    ),
    techniques=("number theory", "parsing"),
    parts=(1,),
    limits=(DIGITS,),
)
