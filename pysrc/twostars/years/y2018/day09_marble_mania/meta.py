from twostars.spec import Approach, Meta, Parameter, Shape, Size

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
    case="lower",
    parameters=(Parameter("factor", "How many times longer the game is", {2: 100}, 1, 1_000_000),),
    charted={"factor": 1},
    long_run={"factor": 40_000},
    limits=("A game has at most 10,000,000,000 marbles, and at most 5,000,000 players who score.",),
)
