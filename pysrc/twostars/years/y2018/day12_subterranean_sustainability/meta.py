from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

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
    case="lower",
    parameters=(
        Parameter("generations", "Generations that pass", {1: 20, 2: 50_000_000_000}, 0, 10**18),
    ),
    growth=Growth("generations", 10, 50_000_000_000, lambda count: {"generations": count}),
    limits=(
        "The first row holds at most 100,000 pots. A row whose shape has not repeated after 20,000 "
        "generations, or after 50,000,000 pots in all, is refused unless it can be put together "
        "from 100,000 remembered blocks.",
    ),
)
