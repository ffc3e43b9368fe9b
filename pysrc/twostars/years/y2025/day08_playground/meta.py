from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

PAIRS = Limit(3_000_000, "At most {} pairs are sorted at once.")
FAR = Limit(10**14, "A coordinate is at most {} from zero.")

META = Meta(
    title="Playground",
    opening=r"-?\d+ ?, ?-?\d+ ?, ?-?\d+(?:\n|$)",
    shape=Shape("1,000 boxes, with coordinates of up to five digits", (990, 1_010), (16, 19)),
    size=Size("boxes", least=50, real=1_000, most=10_000),
    way=Approach(
        "nearby-cubes",
        "Look nearby first",
        "O(n log n) if evenly spread",
        "Pairs each box only with those in the cubes around it, and widens the cubes when needed.",
    ),
    techniques=("union-find", "geometry", "sorting", "greedy"),
    parameters=(Parameter("connections", "Closest pairs to connect", {1: 1_000}, 0, 1_000_000),),
    examples=(Example(20, {"connections": 10}),),
    limits=(PAIRS, FAR),
)
