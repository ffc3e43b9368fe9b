from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CELLS = Limit(5_000_000, "The diagram has at most {} cells.")

META = Meta(
    title="A Series of Tubes",
    opening=r"\|\n[-|+A-Z ]+(?:\n|$)",
    shape=Shape("200 rows of lines, 200 columns wide", lines=(190, 202), width=(190, 202)),
    size=Size("rows", least=7, real=201, most=1_001),
    way=Approach(
        "follow",
        "Follow the line",
        "O(cells)",
        "Goes straight on, and looks to the sides only at a corner or a letter.",
    ),
    techniques=("grid", "simulation"),
    keep_spaces=True,
    limits=(CELLS,),
)
