from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CELLS = Limit(1_000_000, "The lab has at most {} cells.")

META = Meta(
    title="Guard Gallivant",
    opening=r"[.#^]+\n[.#^\n]+$|[.#]*\^[.#]*$",
    shape=Shape(
        "a square of 130 rows",
        lines=(130, 130),
        width=(130, 130),
        near=lambda lines: any("^" in line for line in lines),
    ),
    size=Size("rows", least=5, real=130, most=300),
    way=Approach(
        "leap",
        "Leap from turn to turn",
        "O(route × turns)",
        "Tries only cells on the route, starts each trial just before it, and leaps by a table.",
        kernel=True,
    ),
    techniques=("grid", "simulation", "cycle"),
    limits=(CELLS,),
)
