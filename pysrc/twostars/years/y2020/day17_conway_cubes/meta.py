from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

SPACE = Limit(600_000_000, "Mirror images aside, cycles and dimensions give at most {} cubes.")
WORK = Limit(30_000_000_000, "Over all cycles and dimensions, a run handles at most {} cubes.")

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
    techniques=("cellular automaton", "bit tricks", "sets"),
    parameters=(
        Parameter("dimensions", "Dimensions of the space", {1: 3, 2: 4}, 2, 100),
        Parameter("cycles", "Cycles of the boot process", {1: 6, 2: 6}, 0, 10_000),
    ),
    long_run={"dimensions": 19},
    limits=(SPACE, WORK),
)
