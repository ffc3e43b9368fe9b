from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

MARBLES = Limit(10_000_000_000, "A game has at most {} marbles.")  # so a score fits 63 bits
SCORERS = Limit(5_000_000, "A game has at most {} players who score.")

META = Meta(
    title="Marble Mania",
    opening=r"\W*\d[\d,]* ?players?\b|[\[(]?\d+[,;\s]+\d+[\])]?$",
    shape=Shape(
        "one line, with hundreds of players and some 70,000 marbles",
        lines=(1, 1),
        width=(45, 47),
        test=lambda lines: "players" in lines[0],
    ),
    size=Size("marbles", least=23, real=71_000, most=1_000_000),
    way=Approach(
        "trace-back",
        "Tracing back",
        "O(marbles / 23)",
        "Keeps no circle: works out from its place which turn played each removed marble.",
        kernel=True,
    ),
    techniques=("linked list", "simulation"),
    case="lower",
    parameters=(Parameter("factor", "How many times longer the game is", {2: 100}, 1, 1_000_000),),
    charted={"factor": 1},
    long_run={"factor": 40_000},
    limits=(MARBLES, SCORERS),
)
