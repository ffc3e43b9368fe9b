from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CELLS = Limit(100_000, "The platform has at most {} cells.")
SPINS = Limit(20_000, "The rocks must repeat themselves within {} spin cycles.")
EVERY_SPIN = Limit(1_000_000_000, "Making every spin takes at most {} spin cycles.")

META = Meta(
    title="Parabolic Reflector Dish",
    opening=r"[.#\n]*O[.#O]*(?:\n[.#O]|$)",
    shape=Shape("a square of 100 rows", lines=(100, 100), width=(100, 100)),
    size=Size("rows", least=3, real=100, most=150),
    way=Approach(
        "bitboard",
        "Roll all rocks at once",
        "O(spins × side) operations on big integers",
        "Keeps the rocks as the bits of one number, and skips ahead once a layout comes again.",
    ),
    techniques=("cycle", "simulation", "bit tricks", "grid"),
    parameters=(Parameter("cycles", "Spin cycles", {2: 1_000_000_000}, 0, 10**12),),
    case="upper",
    limits=(CELLS, SPINS, EVERY_SPIN),
)
