from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Cube Conundrum",
    opening=r"game \d+ ?:",
    shape=Shape("100 games", lines=(100, 100), width=(110, 190)),
    size=Size("games", least=1, real=100, most=20_000),
    way=Approach(
        "maxima",
        "Keep the most of each colour",
        "O(handfuls)",
        "The largest count of each colour is the least that the bag can hold.",
    ),
    techniques=("parsing",),
    parameters=(
        Parameter("red", "Red cubes in the bag", {1: 12}, 0, 10**9),
        Parameter("green", "Green cubes in the bag", {1: 13}, 0, 10**9),
        Parameter("blue", "Blue cubes in the bag", {1: 14}, 0, 10**9),
    ),
    case="lower",
)
