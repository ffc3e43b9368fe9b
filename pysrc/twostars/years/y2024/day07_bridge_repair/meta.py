from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TERMS = Limit(100, "An equation has at most {} terms.")
WANTED = Limit(100_000, "Working back through an equation keeps at most {} values.")

META = Meta(
    title="Bridge Repair",
    opening=r"\d+ ?: ?\d+(?: \d+)*(?:\n\d+ ?:|$)",
    shape=Shape(
        "850 equations of up to 12 terms",
        lines=(850, 850),
        width=(36, 50),
        near=lambda lines: any(line.count(" ") > 1 for line in lines),
    ),
    size=Size("equations", least=1, real=850, most=20_000),
    way=Approach(
        "backward",
        "Undo from the right",
        "O(3^terms) at worst",
        "Works back from the test value, where most products and joins are ruled out at a glance.",
    ),
    techniques=("backtracking", "number theory"),
    limits=(TERMS, WANTED),
)
