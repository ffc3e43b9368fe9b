from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Aunt Sue",
    opening=r"(?i:sue) \d",
    shape=Shape("500 aunts", lines=(500, 500)),
    size=Size("aunts", least=2, real=500, most=20_000),
    way=Approach(
        "sift", "Check each aunt", "O(n)", "Keeps the aunt of whom nothing known is contradicted."
    ),
    techniques=("parsing",),
    case="lower",
)
