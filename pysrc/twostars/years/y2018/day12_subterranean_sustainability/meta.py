from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

POTS = Limit(100_000, "The first row holds at most {} pots.")
BLOCKS = Limit(
    100_000,
    "Plants that do not settle into one shape are followed in at most {} remembered blocks.",
)

META = Meta(
    title="Subterranean Sustainability",
    opening=r"initial state ?:? ?[.#]|[.#]+\n[.#]{5} ?[-=]>",
    shape=Shape("a row of about 100 pots, then all 32 rules", lines=(33, 33), width=(80, 140)),
    size=Size("pots", least=3, real=100, most=1_000),
    way=Approach(
        "sliding-shape",
        "A shape that repeats",
        "O(generations until it repeats × pots)",
        "Grows the row as one big integer until its shape repeats, then slides it the rest.",
    ),
    techniques=("cellular automaton", "cycle", "bit tricks", "memo"),
    case="lower",
    parameters=(
        Parameter("generations", "Generations that pass", {1: 20, 2: 50_000_000_000}, 0, 10**18),
    ),
    growth=Growth("generations", 10, 50_000_000_000, lambda count: {"generations": count}),
    limits=(POTS, BLOCKS),
)
