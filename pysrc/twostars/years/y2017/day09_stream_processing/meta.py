from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Stream Processing",
    opening=r"\{[{}<]|<(?:!.|[^!>\n])*>$",
    shape=Shape(
        "one line of 10,000 to 30,000 characters",
        lines=(1, 1),
        width=(8_000, 40_000),
        near=lambda lines: lines[0].startswith("{"),
    ),
    size=Size("groups", least=1, real=1_500, most=50_000),
    way=Approach(
        "tokens",
        "Garbage as one token",
        "O(n)",
        "A regular expression takes each piece of garbage whole, and a counter follows the braces.",
    ),
    techniques=("parsing", "strings"),
)
