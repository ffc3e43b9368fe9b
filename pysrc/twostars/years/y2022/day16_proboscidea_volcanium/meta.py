from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

WORKING = Limit(22, "At most {} valves within reach have a flow.")
FLOW = Limit(1_000_000, "A flow rate is at most {}.")
PLANS = Limit(8_000_000, "The search keeps at most {} plans.")

META = Meta(
    title="Proboscidea Volcanium",
    opening=r"(?i:valve \w+ has flow)",
    shape=Shape("some 60 valves", lines=(45, 70)),
    size=Size("valves with a flow", least=2, real=15, most=20),
    way=Approach(
        "best-of-each-set",
        "The best plan for each set",
        "O(2ⁿ × n² × minutes)",
        "Merges the plans that have opened the same valves and stand at one place at one time.",
        kernel=True,
    ),
    techniques=("dynamic programming", "graph", "bit tricks", "breadth-first search"),
    parameters=(Parameter("minutes", "Minutes to work in", {1: 30, 2: 26}, 0, 100),),
    case="upper",
    limits=(WORKING, FLOW, PLANS),
)
