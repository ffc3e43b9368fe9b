from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

GATES = Limit(5_000, "There are at most {} gates.")
TRIES = Limit(100_000, "The search for swaps takes at most {} steps.")

META = Meta(
    title="Crossed Wires",
    opening=r"[xy]\d+ ?: ?[01]\n",
    shape=Shape("90 starting values, then 222 gates", lines=(312, 312), width=(18, 18)),
    size=Size("bits of x and y in use", least=1, real=45, most=45),
    way=Approach(
        "match-an-adder",
        "Match it to an adder",
        "O(gates²) for a few swaps",
        "Gives each gate its place in a ripple-carry adder, and notes the outputs that disagree.",
    ),
    techniques=("reverse engineering", "topological order", "backtracking", "graph"),
    parameters=(Parameter("swaps", "Pairs of swapped outputs", {2: 4}, 1, 8),),
    case="lower",
    limits=(GATES, TRIES),
)
