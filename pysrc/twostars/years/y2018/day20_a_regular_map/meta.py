from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CHARACTERS = Limit(2_000_000, "A regex has at most {} characters.")
DOORS = Limit(3_000_000, "Followed from all the rooms reached, routes pass at most {} doors.")

META = Meta(
    title="A Regular Map",
    opening=r"\^[NESW(|$\s]",
    shape=Shape("one line of about 14,000 characters", lines=(1, 1), width=(12_000, 17_000)),
    size=Size("rooms", least=4, real=10_000, most=250_000),
    way=Approach(
        "count-on-the-way",
        "Count on the way",
        "O(length) in a maze",
        "Labels each room when it is first entered, and searches only if a door is a short cut.",
    ),
    parameters=(
        Parameter("min_doors", "Doors that make a room count as far", {2: 1_000}, 0, 10**9),
    ),
    case="upper",
    techniques=("stack", "breadth-first search", "parsing"),
    limits=(CHARACTERS, DOORS),
)
