from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

GROUPS = Limit(5_000_000, "The search looks at no more than {} groups.")

META = Meta(
    title="LAN Party",
    opening=r"(?:[a-z]{2} ?- ?[a-z]{2}(?:\n|$)){1,2}",
    shape=Shape("3,380 links between names of two letters", lines=(3_300, 3_460), width=(5, 5)),
    size=Size("computers", least=20, real=520, most=676),
    way=Approach(
        "bron-kerbosch",
        "Bron–Kerbosch with a pivot",
        "O(3^(n/3)) at worst",
        "Grows a group from the computers linked to all of it, and skips those that cannot win.",
    ),
    techniques=("graph", "clique", "branch and bound", "bit tricks"),
    case="lower",
    limits=(GROUPS,),
)
