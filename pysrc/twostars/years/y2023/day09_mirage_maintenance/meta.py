from math import comb

from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

VALUES = Limit(500, "A history has at most {} values.")


def _settles(line: str) -> bool:
    """Whether the differences of three or more values come down to a row of zeros."""
    try:
        values = list(map(int, line.replace(",", " ").split()[: VALUES.most]))
    except ValueError:
        return False
    last = len(values) - 1
    return last > 1 and not sum((-1) ** i * comb(last, i) * v for i, v in enumerate(values))


def _unsettled(lines: list[str]) -> str | None:
    if all(map(_settles, lines)):
        return None
    return (
        "A history is too short to show a row of zeros. Its last difference is taken as constant."
    )


META = Meta(
    title="Mirage Maintenance",
    opening=r"[-+]?\d+(?:[, ]+[-+]?\d+){2}",
    shape=Shape(
        "200 lines of 21 numbers",
        lines=(200, 200),
        test=lambda lines: len(lines[0].split()) == 21,
        near=lambda lines: sum(map(_settles, lines[:20])) > 0.6 * len(lines[:20]),
    ),
    size=Size("histories", least=1, real=200, most=5_000),
    way=Approach(
        "differences",
        "Take differences",
        "O(values²) a history",
        "Adds up the last number of each row of differences. Part 2 reads the history backwards.",
    ),
    techniques=("simulation", "linear algebra"),
    notice=_unsettled,
    limits=(VALUES,),
)
