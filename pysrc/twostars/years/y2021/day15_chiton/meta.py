from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CELLS = Limit(25_000_000, "The whole cave has at most {} cells.")

META = Meta(
    title="Chiton",
    opening=r"[1-9]{2,}(?:\n[1-9]+)*$",
    shape=Shape(
        "100 rows of 100 digits from 1 to 9",
        lines=(100, 100),
        width=(100, 100),
        test=lambda lines: not any("0" in line for line in lines),
        near=lambda lines: len(lines) > 1,
    ),
    size=Size("rows", least=3, real=100, most=1_000),
    way=Approach(
        "buckets",
        "Dijkstra with buckets",
        "O(cells)",
        "No step costs more than 9, so ten lists, one for each total, replace the heap.",
        kernel=True,
    ),
    techniques=("grid", "Dijkstra", "A*"),
    parameters=(Parameter("tiles", "Copies of the map each way", {2: 5}, 1, 50),),
    charted={"tiles": 1},
    limits=(CELLS,),
)
