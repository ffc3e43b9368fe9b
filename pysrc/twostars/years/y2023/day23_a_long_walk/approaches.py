from twostars.kernel import I32, Memory, kernel
from twostars.lib.grids import Grid
from twostars.progress import tracked
from twostars.spec import Approach

from .meta import SEARCHED
from .solution import longest
from .trails import GOAL, START, Hike, trails

NONE = -1
BEGINNINGS = 3_000  # the search is cut into so many pieces, to report its progress


@kernel
def furthest(ways: I32, lengths: I32, at: int, seen: int) -> int:
    """The most steps from a junction to the goal. Each junction has four places in the arrays."""
    if at == GOAL:
        return 0
    best = NONE
    for way in range(4 * at, 4 * at + 4):
        to = ways[way]
        if not seen >> to & 1:
            rest = furthest(ways, lengths, to, seen | 1 << to)
            if rest != NONE:
                best = max(best, rest + lengths[way])
    return best


def every_hike(forest: Grid) -> int:
    network = trails(forest)
    count = 1 + max([GOAL, *(end for trail in network for end in trail.ends)])
    SEARCHED.check(count)
    onward: list[list[tuple[int, int]]] = [[] for _ in range(count)]
    for trail in network:
        for a, b in (trail.ends, trail.ends[::-1]):
            onward[a].append((b, trail.steps))
    begun = [(START, 1 << START, 0)]
    while len(begun) < BEGINNINGS and any(at != GOAL for at, _, _ in begun):
        begun = [hike for hike in begun if hike[0] == GOAL] + [
            (to, seen | 1 << to, steps + more)
            for at, seen, steps in begun
            for to, more in onward[at]
            if at != GOAL and not seen >> to & 1
        ]
    places = [way for ways in onward for way in [*ways, *[(START, 0)] * 4][:4]]
    with Memory() as memory:
        ways, lengths = (memory.array(I32, column) for column in zip(*places))
        ended = ((steps, furthest(ways, lengths, at, seen)) for at, seen, steps in tracked(begun))
        return longest(Hike(steps + rest, 0) for steps, rest in ended if rest != NONE).steps


APPROACHES = (
    Approach(
        "every-hike",
        "Try every hike",
        "Exponential in the junctions",
        "Backtracks from junction to junction, through over a million hikes on a real map.",
        part2=every_hike,
        kernel=True,
    ),
)
