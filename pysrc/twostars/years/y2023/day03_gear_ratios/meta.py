from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Gear Ratios",
    opening=r"(?=\D*\d)(?=[^.]*\.)[-.\d*#+$@/=%&!?^~]+(?:\n[-.\d*#+$@/=%&!?^~]+)*\n?$",
    shape=Shape(
        "a square of 140 rows, with numbers and stars",
        lines=(135, 145),
        width=(135, 145),
        test=lambda lines: "*" in "".join(lines),
    ),
    size=Size("rows", least=5, real=140, most=1_400),
    way=Approach(
        "contacts",
        "Look round each number",
        "O(cells)",
        "Lists the symbols that each number touches, and reads that list both ways.",
    ),
    techniques=("grid", "parsing"),
)
