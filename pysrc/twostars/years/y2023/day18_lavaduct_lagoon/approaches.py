from twostars.lib.points import corners
from twostars.spec import Approach

from .flooding import between_corners, left_dry
from .meta import PATCHES
from .solution import Plan, dug


def metre_by_metre(plan: Plan) -> int:
    loop = dug(plan.written)
    low, high = corners(loop)
    PATCHES.check((2 * (high.x - low.x) + 3) * (2 * (high.y - low.y) + 3))
    return left_dry(loop, range(low.x, high.x + 1), range(low.y, high.y + 1))


APPROACHES = (
    Approach(
        "flood",
        "Flood metre by metre",
        "O(area)",
        "Floods the ground outside the trench. Part 2 has some 10^14 squares, which is too many.",
        metre_by_metre,
    ),
    Approach(
        "flood-patches",
        "Flood between the corners",
        "O(n²)",
        "Cuts the ground only where the trench turns, and floods whole patches at a time.",
        lambda plan: between_corners(dug(plan.written)),
        lambda plan: between_corners(dug(plan.coded)),
    ),
)
