from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Growth, Meta, Parameter, Shape, Size

KINDS = Limit(200_000, "The stones bear at most {} different numbers in all.")
ROW = Limit(3_000_000, "A row that is written out holds at most {} stones.")
FOLLOWED = Limit(200_000_000, "Recursion without a memo follows at most {} stones.")

META = Meta(
    title="Plutonian Pebbles",
    opening=NUMBER_LIST,
    shape=Shape(
        "one line of eight numbers",
        lines=(1, 1),
        width=(28, 44),
        test=lambda lines: lines[0].count(" ") == 7 and lines[0].replace(" ", "").isdigit(),
        near=lambda lines: (
            len(lines) == 1 and 1 <= lines[0].count(" ") < 12 and "," not in lines[0]
        ),
    ),
    size=Size("stones", least=2, real=8, most=1_000),
    way=Approach(
        "count",
        "Count stones by number",
        "O(blinks × numbers)",
        "Keeps how many stones bear each number, and changes all of those at once.",
    ),
    techniques=("counting", "memo", "recursion"),
    parameters=(Parameter("blinks", "Blinks", {1: 25, 2: 75}, 0, 1_000),),
    growth=Growth("blinks", 5, 75, lambda blinks: {"blinks": blinks}),
    limits=(KINDS, ROW, FOLLOWED),
)
