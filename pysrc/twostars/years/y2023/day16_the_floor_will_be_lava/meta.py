from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

SIDE = Limit(1_100, "The contraption's side has at most {} tiles.")

META = Meta(
    title="The Floor Will Be Lava",
    opening=r"[.\n]*[-|/\\][-|/\\.]*(?:\n[-|/\\.]|$)",
    shape=Shape("a square of 110 rows", lines=(110, 110), width=(110, 110)),
    size=Size("rows", least=3, real=110, most=350),
    way=Approach(
        "splitters",
        "Fire each splitter once",
        "O(side × cells)",
        "Runs a beam until it leaves or meets a splitter that has fired, and stores no headings.",
        kernel=True,
    ),
    techniques=("grid", "simulation", "depth-first search"),
    limits=(SIDE,),
)
