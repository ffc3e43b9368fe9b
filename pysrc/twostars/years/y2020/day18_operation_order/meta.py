from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Operation Order",
    opening=r"(?:\d+\n)*(?:\([( ]*(?:\d+ ?[+*×)]|\d*$)|\d+ ?[+*×])",
    shape=Shape("some 370 lines of sums and products", lines=(340, 420), width=(80, 400)),
    size=Size("lines", least=1, real=375, most=10_000),
    way=Approach(
        "product-of-sums",
        "Running product of sums",
        "O(length)",
        "One pass with two running values, which a bracket saves on a stack.",
    ),
    case="lower",
    limits=("An expression has at most 100,000 characters, nested to any depth.",),
)
