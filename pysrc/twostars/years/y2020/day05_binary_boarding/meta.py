from twostars.spec import Meta, Shape, Size

META = Meta(
    title="Binary Boarding",
    opening=r"[FB]{7}[LR]{3}",
    shape=Shape("700 to 1,000 boarding passes", lines=(700, 1_023), width=(10, 10)),
    size=Size("passes", least=9, real=850, most=1_000),
    case="upper",
)
