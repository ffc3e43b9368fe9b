from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Balance Bots",
    opening=r"(?i:bot \d+ gives|value \d+ goes)",
    shape=Shape("21 chips and 210 bots", lines=(225, 240)),
    size=Size("chips", least=3, real=21, most=210),
    way=Approach(
        "ready-list",
        "A list of chips on their way",
        "O(n)",
        "Hands over one chip at a time. A bot acts when its second one comes.",
    ),
    techniques=("simulation", "topological order"),
    parameters=(
        Parameter("low", "The lower chip to watch for", {1: 17}, 0, 10**9),
        Parameter("high", "The higher chip to watch for", {1: 61}, 0, 10**9),
    ),
    examples=(Example(6, {"low": 2, "high": 5}),),
)
