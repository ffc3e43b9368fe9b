from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

FLOOR = Limit(200_000_000, "Gaps between far groups aside, black can reach at most {} tiles.")
WORK = Limit(40_000_000_000, "The floor that black can reach, times the days, is at most {} tiles.")

META = Meta(
    title="Lobby Layout",
    opening=r"(?:[ns]?[ew][ ,]*)+(?:\n|[ns]?$)",
    shape=Shape("250 to 700 paths of up to about 45 letters", lines=(250, 700), width=(30, 60)),
    size=Size("paths", least=2, real=450, most=10_000),
    way=Approach(
        "bitboard",
        "Bitboard",
        "O(days³ / word size)",
        "The floor is one big integer, and a day is some thirty shifts, ANDs and XORs of it.",
    ),
    techniques=("hexagons", "cellular automaton", "bit tricks"),
    case="lower",
    parameters=(Parameter("days", "Days of flipping", {2: 100}, 0, 2_000),),
    long_run={"days": 1_200},
    limits=(FLOOR, WORK),
)
