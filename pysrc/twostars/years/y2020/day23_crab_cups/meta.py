from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Example, Growth, Meta, Parameter, Shape, Size

WRITTEN = Limit(100_000, "Part 1 writes out at most {} cups.")

META = Meta(
    title="Crab Cups",
    opening=NUMBER_LIST,
    shape=Shape(
        "one line of nine digits",
        lines=(1, 1),
        width=(9, 9),
        test=lambda lines: lines[0].isdigit() and "0" not in lines[0],
    ),
    size=Size("cups", least=5, real=9, most=1_000),
    way=Approach(
        "look-ahead",
        "Successor array with scouts",
        "O(cups + moves)",
        "Sixteen scouts read the circle ahead of the crab, so that its cache misses overlap.",
        kernel=True,
    ),
    techniques=("linked list", "simulation"),
    examples=(Example(1, {}, "389125467"),),
    parameters=(
        Parameter("cups", "Cups in the circle", {1: None, 2: 1_000_000}, 5, 50_000_000),
        Parameter("moves", "Moves that the crab makes", {1: 100, 2: 10_000_000}, 0, 2_000_000_000),
    ),
    growth=Growth("cups", 100, 1_000_000, lambda cups: {"cups": cups, "moves": 10 * cups}),
    long_run={"moves": 150_000_000},
    limits=(WRITTEN,),
)
