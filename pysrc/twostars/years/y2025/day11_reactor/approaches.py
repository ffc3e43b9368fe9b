from functools import partial

from twostars.progress import report
from twostars.spec import Approach

from .meta import WALKED
from .solution import ROUTES, Rack, counts, without_dead_ends


def walk(start: str, stops: tuple[str, ...], rack: Rack) -> int:
    total = sum(dict(counts(rack, start, stops))[start])  # only to measure progress by
    onward = without_dead_ends(rack)
    found = ended = 0
    waiting = [(start, 0)]
    for step in range(WALKED.most):
        if not waiting:
            return found
        name, passed = waiting.pop()
        passed += name in stops
        waiting += [(output, passed) for output in onward[name]]
        if name == "out":
            ended += 1
            found += passed == len(stops)
        if not step % 20_000:
            report(ended, total)
    raise WALKED.error()


APPROACHES = (
    Approach(
        "every-path",
        "Walk every path",
        "O(paths × length)",
        "Follows each path to its end: hundreds in part 1, and quadrillions in part 2.",
        partial(walk, *ROUTES[1]),
        partial(walk, *ROUTES[2]),
    ),
)
