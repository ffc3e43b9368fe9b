from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

GUESTS = Limit(16, "There are at most {} guests.")
ORDERED = Limit(11, "Trying every seating takes at most {} guests.")

META = Meta(
    title="Knights of the Dinner Table",
    opening=r"\w+ (?i:would (?:gain|lose)) ",
    shape=Shape("56 lines about 8 guests", lines=(56, 56)),
    size=Size("guests", least=3, real=8, most=14),
    way=Approach(
        "subsets",
        "The best row for each set",
        "O(2ⁿ × n²)",
        "Of the rows of the same guests that end with the same one, only the happiest is kept.",
    ),
    techniques=("dynamic programming", "permutations"),
    limits=(GUESTS, ORDERED),
)
