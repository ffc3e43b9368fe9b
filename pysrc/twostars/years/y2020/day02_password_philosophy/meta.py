from twostars.spec import Meta, Shape, Size

META = Meta(
    title="Password Philosophy",
    opening=r"\d+ ?- ?\d+ ?\S ?:",
    shape=Shape("1,000 passwords", lines=(1_000, 1_000)),
    size=Size("passwords", least=1, real=1_000, most=20_000),
    case="keep",
)
