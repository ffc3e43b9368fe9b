from twostars.progress import chunks
from twostars.spec import Approach

from .meta import WALKED


def walk(square: int) -> int:
    WALKED.check(square)
    x, y, dx, dy = 0, 0, 1, 0
    for low, high in chunks(square, 1):
        for _ in range(low, high):
            x, y = x + dx, y + dy
            if x == -y > 0 or x == y < 0 or -x == y > 0 or x == y + 1 > 0:  # a corner
                dx, dy = dy, -dx
    return abs(x) + abs(y)


APPROACHES = (
    Approach(
        "walk",
        "Walk the spiral",
        "O(n)",
        "Steps from square to square, and turns left at each corner.",
        walk,
    ),
)
