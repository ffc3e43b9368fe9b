from twostars.progress import report
from twostars.spec import Approach

from .meta import TRIES
from .solution import Machine


def each_count(machines: list[Machine], most: int | None) -> int:
    tops = [sum(prize) // sum(a) for a, _, prize in machines]
    tops = tops if most is None else [min(top, most) for top in tops]
    total, tried, whole = 0, 0, sum(tops) + len(tops)
    for ((ax, ay), (bx, by), (x, y)), top in zip(machines, tops):
        best = None
        for a in range(top + 1):
            b = (x + y - a * (ax + ay)) // (bx + by)
            if a * ax + b * bx == x and a * ay + b * by == y and (most is None or b <= most):
                best = 3 * a + b if best is None else min(best, 3 * a + b)
            tried += 1
            if not tried % 4_096:
                report(tried, whole)
                if tried > TRIES.most:
                    raise TRIES.error()
        total += best or 0
    return total


APPROACHES = (
    Approach(
        "each-count",
        "Try each count of A",
        "O(presses) a machine",
        "Presses A once more each time, and sees whether B can do the rest.",
        lambda machines, *, presses: each_count(machines, presses),
        lambda machines, *, offset: each_count([m.moved(offset) for m in machines], None),
    ),
)
