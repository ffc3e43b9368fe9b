from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Internet Protocol Version 7",
    opening=r"(?:[a-z]+\n)*[a-z]*\[[a-z]+\]",
    shape=Shape("2,000 addresses", lines=(1_990, 2_010)),
    size=Size("addresses", least=1, real=2_000, most=50_000),
    way=Approach(
        "two-strings",
        "Outside and inside",
        "O(letters)",
        "Joins the pieces outside the brackets, and those inside, and searches each.",
    ),
    techniques=("strings",),
    case="lower",
)
