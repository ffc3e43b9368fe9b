from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PLACES = Limit(16, "There are at most {} places.")
ORDERED = Limit(12, "Trying every order takes at most {} places.")

META = Meta(
    title="All in a Single Night",
    opening=r"\w+ (?i:to) \w+ ?=",
    shape=Shape("28 distances between 8 places", lines=(28, 28)),
    size=Size("places", least=3, real=8, most=14),
    way=Approach(
        "subsets",
        "The best route for each set",
        "O(2ⁿ × n²)",
        "Of the routes through the same places to the same end, only the best is carried on.",
    ),
    techniques=("dynamic programming", "permutations", "graph"),
    limits=(PLACES, ORDERED),
)
