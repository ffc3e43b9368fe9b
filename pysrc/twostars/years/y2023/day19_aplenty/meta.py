from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

VISITS = Limit(500_000, "Boxes of ratings visit a workflow at most {} times.")
SAMPLES = Limit(10**11, "Trying a part between every two thresholds takes at most {} parts.")

META = Meta(
    title="Aplenty",
    opening=r"\w+ ?\{ ?(?:[xmasXMAS] ?[<>]|\w+ ?\})",
    shape=Shape("some 550 workflows, then 200 parts", lines=(650, 850), width=(30, 50)),
    size=Size("workflows", least=1, real=550, most=10_000),
    way=Approach(
        "split-boxes",
        "Split boxes of ratings",
        "O(rules)",
        "Sends all ratings through at once, as a box that each rule cuts in two.",
    ),
    techniques=("intervals", "tree", "depth-first search", "parsing"),
    case="lower",
    limits=(VISITS, SAMPLES),
)
