from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

MOVES = Limit(3_000_000, "A count of the paths tries at most {} moves.")
PASSAGES = Limit(300, "There are at most {} passages.")

META = Meta(
    title="Passage Pathing",
    opening=r"(?:[A-Za-z]+ ?- ?[A-Za-z]+(?:\n|$))+$",
    shape=Shape("some 24 passages", lines=(18, 30), width=(7, 9)),
    size=Size("caves", least=4, real=13, most=20),
    way=Approach(
        "merge-paths",
        "Count alike paths together",
        "O(2^small × passages)",
        "Paths that end in the same cave, with the same small ones behind them, go on as one.",
    ),
    techniques=("graph", "dynamic programming", "depth-first search"),
    limits=(MOVES, PASSAGES),
)
