from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

BLOCKS = Limit(2_000_000, "The city has at most {} blocks.")

META = Meta(
    title="Clumsy Crucible",
    opening=r"\d+(?:\n\d+)*$",
    shape=Shape(
        "a square of 141 rows of the digits 1 to 9",
        lines=(141, 141),
        width=(141, 141),
        near=lambda lines: len(lines) > 1 and all(len(r) > 4 and "0" not in r for r in lines),
    ),
    size=Size("rows", least=5, real=141, most=1_410),
    way=Approach(
        "whole-runs",
        "Dijkstra over whole runs",
        "O(cells × longest × log cells)",
        "A move is a whole straight run, so a state is only a block and the axis to take next.",
        kernel=True,
    ),
    techniques=("Dijkstra", "grid", "heap"),
    parameters=(
        Parameter("shortest", "Fewest blocks in a straight run", {1: 1, 2: 4}, 1, 100),
        Parameter("longest", "Most blocks in a straight run", {1: 3, 2: 10}, 1, 100),
    ),
    limits=(BLOCKS,),
)
