from twostars.limits import Limit
from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

SIDE = Limit(7_000, "Drawing the whole image has room for at most {} pixels a side.")

META = Meta(
    title="Fractal Art",
    opening=r"[.#]{2,3}/[.#]",
    shape=Shape("108 rules", lines=(108, 108)),
    size=Size("rules", least=13, real=108, most=108),
    way=Approach(
        "count-blocks",
        "Count the blocks",
        "O(iterations)",
        "Every third iteration, the image falls into 3 × 3 blocks that never mix again.",
    ),
    techniques=("counting", "grid", "dynamic programming"),
    parameters=(Parameter("iterations", "Enhancements made", {1: 5, 2: 18}, 0, 1_000),),
    growth=Growth("iterations", 3, 18, lambda count: {"iterations": count}),
    examples=(Example(2, {"iterations": 2}),),
    limits=(SIDE,),
)
