from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

ROWS = Limit(500_000, "The clay spans at most {} rows.")
SQUARES = Limit(30_000_000, "The clay spans and covers at most {} squares.")
LAYERED = Limit(8_000_000, "Starting from the spring each time takes at most {} squares.")

META = Meta(
    title="Reservoir Research",
    opening=r"[xy] ?= ?-?\d+(?: ?\.\. ?-?\d+)?,? ?[xy] ?=",
    shape=Shape("about 1,700 veins of clay", lines=(1_000, 2_800)),
    size=Size("cups", least=1, real=540, most=5_400),
    way=Approach(
        "row-sweep",
        "Sweeping the rows",
        "O((rows + layers) × width)",
        "Goes down the rows, and one back up when water settles, with no list of streams.",
        kernel=True,
    ),
    case="lower",
    parameters=(Parameter("spring", "The spring's x", {1: 500, 2: 500}, -(10**9), 10**9),),
    techniques=("simulation", "grid", "flood fill"),
    limits=(ROWS, SQUARES, LAYERED),
)
