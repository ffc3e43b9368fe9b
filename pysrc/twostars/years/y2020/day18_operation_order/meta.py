from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LENGTH = Limit(100_000, "An expression, nested to any depth, has at most {} characters.")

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
    techniques=("parsing", "stack"),
    limits=(LENGTH,),
)
