from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

ADAPTERS = Limit(100_000, "Part 2 takes at most {} adapters.")

META = Meta(
    title="Adapter Array",
    opening=NUMBER_LIST,
    shape=Shape(
        "about 100 numbers of up to three digits, one to a line",
        lines=(80, 125),
        width=(3, 3),
        test=lambda lines: "".join(lines).isdigit(),
    ),
    size=Size("adapters", least=1, real=100, most=10_000),
    way=Approach(
        "dynamic-programming",
        "Dynamic programming",
        "O(n)",
        "Counts the ways to reach each adapter from the outlet, keeping only the last three.",
    ),
    techniques=("sorting", "dynamic programming"),
    limits=(ADAPTERS,),
)
