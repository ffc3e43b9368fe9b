from twostars.progress import tracked
from twostars.spec import Approach

from .meta import MOVES
from .solution import Price, fuel, rising


def cheapest(crabs: list[int], price: Price) -> int:
    low, high = min(crabs), max(crabs) + 1
    MOVES.check((high - low) * len(crabs))
    return min(fuel(crabs, position, price) for position in tracked(range(low, high)))


APPROACHES = (
    Approach(
        "every-position",
        "Try every position",
        "O(n × width)",
        "Prices every crab's move to every position between the outermost two.",
        lambda crabs: cheapest(crabs, abs),
        lambda crabs: cheapest(crabs, rising),
    ),
)
