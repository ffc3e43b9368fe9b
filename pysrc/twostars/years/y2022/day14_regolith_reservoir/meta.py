import re

from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DEPTH = Limit(2_000, "The rock lies at a depth of at most {} rows.")

META = Meta(
    title="Regolith Reservoir",
    opening=r"\d+ ?, ?\d+ ?-> ?\d",
    shape=Shape(
        "some 150 paths of rock, a few of them long",
        lines=(80, 220),
        width=(100, 450),
        near=lambda lines: any(re.search(r"\b[45]\d\d ?,", line) for line in lines),
    ),
    size=Size("rock formations", least=1, real=13, most=130),
    way=Approach(
        "rows",
        "Fill row by row",
        "O(depth) operations on rows",
        "Sand ends up wherever it can get to, and each row's reach follows from the row above.",
    ),
    techniques=("simulation", "depth-first search", "bit tricks"),
    limits=(DEPTH,),
)
