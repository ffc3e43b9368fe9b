from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LETTERS = Limit(300, "An ID has at most {} letters.")


def _is_no_map(lines: list[str]) -> bool:
    count, width = len(lines), len(lines[0])
    return count != width and (width == 26 or max(count, width) < 30)


META = Meta(
    title="Inventory Management System",
    opening=r"[a-z]+\n[a-z]+(?:\n|$)",
    shape=Shape(
        "250 lines of 26 letters",
        lines=(230, 270),
        width=(26, 26),
        test=lambda lines: lines[0].isalpha() and len(lines[0]) == len(lines[-1]) == 26,
        near=_is_no_map,
    ),
    size=Size("box IDs", least=2, real=250, most=10_000),
    way=Approach(
        "blanked-column",
        "Blanking a column",
        "O(n × letters²)",
        "Hides one column at a time, and looks in a set for two IDs that have become equal.",
    ),
    techniques=("counting", "sets", "strings"),
    case="lower",
    limits=(LETTERS,),
)
