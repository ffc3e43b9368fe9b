from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

SEATED = Limit(5_000_000, "A list or a queue seats at most {} elves.")

META = Meta(
    title="An Elephant Named Joseph",
    opening=r"\d+\.?$",
    shape=Shape(
        "one number of seven digits",
        lines=(1, 1),
        test=lambda lines: len(lines[0].rstrip(".")) == 7,
        near=lambda lines: False,  # at a length at which that is asked
    ),
    size=Size("elves", least=2, real=3_000_000, most=1_000_000_000),
    way=Approach(
        "formula",
        "A formula",
        "O(log n)",
        "Reads the winner off the distance to the last power of two, or of three.",
    ),
    techniques=("number theory", "simulation"),
    limits=(SEATED,),
)
