from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Conway Cubes",
    opening=r"[.#]+(?:\n|$)",
    shape=Shape("8 rows of 8 cubes", lines=(8, 8), width=(8, 8)),
    size=Size("cubes", least=4, real=64, most=6_400),
    way=Approach(
        "symmetric",
        "Symmetric bitboards",
        "O(dimensions × C(dimensions + cycles, cycles)) boards",
        "Keeps one bitboard for all slices that mirror each other, and sums axis by axis.",
    ),
    case="lower",
    parameters=(
        Parameter("dimensions", "Dimensions of the space", {1: 3, 2: 4}, 2, 100),
        Parameter("cycles", "Cycles of the boot process", {1: 6, 2: 6}, 0, 10_000),
    ),
    long_run={"dimensions": 19},
    limits=(
        "The work is bounded before the run starts. From 8 by 8 cubes, that allows 6 cycles in "
        "up to 20 dimensions, or about 70 cycles in 4.",
    ),
)
