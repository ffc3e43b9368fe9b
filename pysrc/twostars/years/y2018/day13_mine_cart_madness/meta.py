from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

CELLS = Limit(4_000_000, "The map has at most {} cells.")
CARTS = Limit(5_000, "The map has at most {} carts.")
STEPS = Limit(
    2_000_000,
    "Carts that go very long without a crash have their routes compared in at most {} steps.",
)
REAL_SIDES = range(144, 151)  # a real map is 150 cells a side, and its outermost may be empty


def dropped_indent(lines: list[str]) -> int:
    """The spaces that all lines begin with, unless they can be a real map's empty columns."""
    if len(lines) in REAL_SIDES and max(map(len, lines)) in REAL_SIDES:
        return 0
    return min(len(line) - len(line.lstrip()) for line in lines)


def _indent_notice(lines: list[str]) -> str | None:
    if indent := dropped_indent(lines):
        return (
            f"Every line has an indent of {indent:,}, which was dropped: x counts from the "
            f"leftmost track. If those spaces are part of the map, add {indent:,} to x."
        )
    return None


META = Meta(
    title="Mine Cart Madness",
    opening=r"[-|/\\+<>^v ]+(?:\n|$)",
    shape=Shape(
        "150 rows of track, 150 columns wide",
        lines=(144, 150),
        near=lambda lines: bool("".join(lines).strip("<>^v ")),
    ),
    size=Size("cells a side", least=5, real=150, most=480),
    way=Approach(
        "packed-carts",
        "Packed carts",
        "O(ticks × carts)",
        "A cart is one integer, a turn is one lookup, and the carts stay nearly sorted.",
        kernel=True,
    ),
    techniques=("simulation", "grid", "Chinese remainder theorem"),
    case="lower",
    parameters=(
        Parameter("blank_rows", "Empty rows above the first track", {1: None, 2: None}, 0, 1_000),
    ),
    keep_spaces=True,
    notice=_indent_notice,
    limits=(CELLS, CARTS, STEPS),
)
