from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Gift Shop",
    opening=r"\d+ ?- ?\d+(?:$| ?,(?! ?\d+ ?- ?\d+\n))",
    shape=Shape(
        "one line of 30 to 45 ranges",
        lines=(1, 1),
        width=(350, 800),
        test=lambda lines: lines[0].count("-") == lines[0].count(",") + 1,
    ),
    size=Size("ranges", least=1, real=38, most=1_000),
    way=Approach(
        "series",
        "Sum the blocks",
        "O(ranges × digits)",
        "A repeated block is a multiple of a number like 10101, so such IDs add up as a series.",
    ),
    techniques=("number theory", "intervals", "counting"),
)
