from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PAGES = Limit(1_001, "An update has at most {} pages.")

META = Meta(
    title="Print Queue",
    opening=r"\d+ ?\| ?\d+(?:\n|$)",
    shape=Shape("1,176 rules, then some 200 updates", lines=(1_320, 1_420), width=(59, 71)),
    size=Size("pages", least=5, real=49, most=490),
    way=Approach(
        "own-rules",
        "Order each update alone",
        "O(pages²) an update",
        "Sorts an update by the rules between its own pages, since all the rules together circle.",
    ),
    techniques=("topological order", "sorting", "graph"),
    limits=(PAGES,),
)
