from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

NUMBERS = Limit(1_000_000, "The tree has at most {} numbers.")

META = Meta(
    title="Memory Maneuver",
    opening=NUMBER_LIST,
    shape=Shape(
        "one line of about 16,000 small numbers",
        lines=(1, 1),
        width=(20_000, 50_000),
        test=lambda lines: " " in lines[0][:4] and lines[0][:99].replace(" ", "").isdigit(),
    ),
    size=Size("nodes", least=1, real=1_750, most=50_000),
    way=Approach(
        "stack",
        "A stack of values",
        "O(n)",
        "Reads the numbers once. Each node replaces its children's values with its own.",
    ),
    techniques=("tree", "stack", "parsing"),
    limits=(NUMBERS,),
)
