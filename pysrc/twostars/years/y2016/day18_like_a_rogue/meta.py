from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

TILES = Limit(10**11, "The room has at most {} tiles.")

META = Meta(
    title="Like a Rogue",
    opening=r"[.^]+$",
    shape=Shape("one row of 100 tiles", lines=(1, 1), width=(100, 100)),
    size=Size("tiles", least=3, real=100, most=1_000),
    way=Approach(
        "words",
        "Sixty tiles to a word",
        "O(rows × width / 60)",
        "Keeps the row in machine words, and makes the next with two shifts and an exclusive or.",
        kernel=True,
    ),
    techniques=("cellular automaton", "bit tricks"),
    parameters=(Parameter("rows", "Rows in the room", {1: 40, 2: 400_000}, 1, 10**9),),
    growth=Growth("rows", 40, 400_000, lambda rows: {"rows": rows}),
    long_run={"rows": 500_000_000},
    limits=(TILES,),
)
