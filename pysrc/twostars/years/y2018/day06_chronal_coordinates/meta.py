from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

POINTS = Limit(2_000, "Part 1 takes at most {} coordinates.")
WORK = Limit(20_000_000, "Part 1 takes at most {} coordinates × rows.")

META = Meta(
    title="Chronal Coordinates",
    opening=r"\(? ?[-+]?\d+ ?, ?[-+]?\d+ ?\)?,?(?:\n|$)",
    shape=Shape(
        "50 lines of two numbers",
        lines=(45, 55),
        width=(6, 9),
        test=lambda lines: lines[0].count(",") == 1,
        near=lambda lines: len(lines) <= 100 or ", " in lines[0],
    ),
    size=Size("coordinates", least=5, real=50, most=1_000),
    way=Approach(
        "rows-and-axes",
        "Rows and axes",
        "O(n² + n × height)",
        "Finds where each area begins and ends in a row, and adds up x and y distances apart.",
    ),
    techniques=("geometry", "grid", "bisection"),
    parameters=(
        Parameter(
            "max_total_distance",
            "A safe place's distances add up to less than this",
            {2: 10_000},
            0,
            1_000_000,
        ),
    ),
    examples=(Example(6, {"max_total_distance": 32}),),
    limits=(POINTS, WORK),
)
