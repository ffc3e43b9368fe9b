from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

WIRES = Limit(50_000, "There are at most {} wires.")
TRIED = Limit(5_000, "Trying every three takes at most {} wires.")

META = Meta(
    title="Snowverload",
    opening=r"[a-z]+ ?: ?[a-z][a-z, ]*(?:\n[a-z]+ ?:|$)",
    shape=Shape("some 1,200 lines of components", lines=(1_100, 1_400), width=(24, 52)),
    size=Size("components", least=10, real=1_500, most=15_000),
    way=Approach(
        "count-routes",
        "Count separate routes",
        "O(components × wires) at worst",
        "Grows a group one component at a time, and finds the one that only three routes reach.",
    ),
    techniques=("graph", "breadth-first search"),
    parts=(1,),
    case="lower",
    limits=(WIRES, TRIED),
)
