from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Secret Entrance",
    opening=r"(?:[LR] ?\d+(?:\n|$))+$",
    shape=Shape("4,000 to 5,000 rotations", lines=(3_500, 5_500), width=(4, 4)),
    size=Size("rotations", least=1, real=4_400, most=100_000),
    way=Approach(
        "divide",
        "Divide by the dial",
        "O(rotations)",
        "Measures each rotation from the last 0 behind the dial, and divides by a whole turn.",
    ),
    techniques=("modular arithmetic", "simulation"),
    parameters=(Parameter("start", "Where the dial points at first", {1: 50, 2: 50}, 0, 99),),
    case="upper",
)
