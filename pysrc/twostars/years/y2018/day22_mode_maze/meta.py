from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

REGIONS = Limit(64_000_000, "The part of the cave to search holds at most {} regions.")
LEVELS = Limit(5_000_000, "A search with a heap works out at most {} regions.")

META = Meta(
    title="Mode Maze",
    opening=r"depth ?[:=]? ?-?\d|target ?[:=]? ?\(?-?\d|\d+(?:\n|,? )\d+ ?, ?\d+$",
    shape=Shape(
        "a depth, and a target some 700 regions down",
        lines=(2, 2),
        width=(13, 14),
        test=lambda lines: lines[-1].startswith("target") and lines[-1][-3:].isdigit(),
    ),
    size=Size("rows down to the target", least=2, real=750, most=7_500),
    way=Approach(
        "bucket-queue",
        "A* with buckets",
        "O(minutes × delay)",
        "Estimates are small whole numbers, so a ring of stacks does the heap's work.",
        kernel=True,
    ),
    case="lower",
    parameters=(Parameter("switch_minutes", "Minutes to change tools", {2: 7}, 1, 60),),
    techniques=("A*", "Dijkstra", "grid"),
    limits=(REGIONS, LEVELS),
)
