from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Binary Boarding",
    opening=r"[FB]{7}[LR]{3}",
    shape=Shape("700 to 1,000 boarding passes", lines=(700, 1_023), width=(10, 10)),
    size=Size("passes", least=9, real=850, most=1_000),
    way=Approach(
        "set",
        "Set of seats",
        "O(n)",
        "Looks for a taken seat with a free one after it, and a taken one after that.",
    ),
    techniques=("bit tricks", "sets"),
    case="upper",
)
