from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Secure Container",
    opening=r"\d{6} ?- ?\d{6}\.?$",
    shape=Shape(
        "one wide range of six-digit numbers",
        lines=(1, 1),
        width=(13, 13),
        test=lambda lines: lines[0][:1] < lines[0][7:8],
    ),
    size=Size("numbers", least=10, real=480_000, most=880_000),
    way=Approach(
        "rising",
        "Only rising digits",
        "O(3,003)",
        "Lists the six-digit numbers whose digits never fall, and tests only those.",
    ),
    techniques=("counting", "strings"),
)
