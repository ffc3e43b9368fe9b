from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CELLS = Limit(1_000_000, "The map has at most {} cells.")

META = Meta(
    title="Donut Maze",
    opening=r"(?:[A-Z](?: [A-Z])*\n){2}[#.]{3}|[#.]+\n(?:[#.A-Z ]+\n){0,4}[A-Z]{2}\.",
    shape=Shape("a ring of 100 to 140 rows, with labels round it", lines=(100, 140)),
    size=Size("portals", least=4, real=27, most=100),
    way=Approach(
        "portal-graph",
        "From portal to portal",
        "O(cells + states × log states)",
        "Measures the walks between portals once, and runs Dijkstra's search on portal and level.",
    ),
    techniques=("Dijkstra", "breadth-first search", "grid", "parsing"),
    keep_spaces=True,
    limits=(CELLS,),
)
