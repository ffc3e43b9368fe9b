from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Parameter, Shape, Size

PACKAGES = Limit(200, "There are at most {} packages.")
TRIES = Limit(20_000_000, "A search tries at most {} selections of packages.")


def _rises(lines: list[str]) -> bool:
    return all(map(str.isdigit, lines)) and lines == sorted(lines, key=lambda n: (len(n), n))


def _is_near(lines: list[str]) -> bool:
    return len(lines) == 1 or _rises(lines)


META = Meta(
    title="It Hangs in the Balance",
    opening=NUMBER_LIST,
    shape=Shape(
        "28 or 29 rising numbers", lines=(27, 30), width=(3, 3), test=_rises, near=_is_near
    ),
    size=Size("packages", least=9, real=29, most=40),
    way=Approach(
        "bounded-choice",
        "Heaviest first, within bounds",
        "O(C(n, k)) at worst",
        "Drops a selection as soon as the packages left are too light or too heavy to complete it.",
    ),
    techniques=("backtracking", "branch and bound"),
    parameters=(Parameter("groups", "Groups of equal weight", {1: 3, 2: 4}, 1, 20),),
    limits=(PACKAGES, TRIES),
)
