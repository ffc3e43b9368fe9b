from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Red-Nosed Reports",
    opening=r"\d+(?: \d+)+(?:\n\d+ \d|$)",
    shape=Shape(
        "1,000 reports of five to eight levels",
        lines=(1_000, 1_000),
        width=(20, 23),
        near=lambda lines: len(lines) > 1 and 3 <= lines[0].count(" ") <= 11,
    ),
    size=Size("reports", least=2, real=1_000, most=50_000),
    way=Approach(
        "first-fault",
        "Mend the first fault",
        "O(levels)",
        "Finds the first bad step, and tries leaving out only the two levels that make it.",
    ),
    techniques=("greedy",),
)
