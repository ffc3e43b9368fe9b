from twostars.spec import Approach, Meta, Parameter, Shape, Size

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
    case="lower",
    parameters=(Parameter("days", "Days of flipping", {2: 100}, 0, 2_000),),
    long_run={"days": 1_200},
    limits=(
        "In part 2, the floor that the black tiles can reach has at most 200 million tiles, and "
        "at most 40 billion when multiplied by the days. Floor between far groups does not count.",
    ),
)
