from twostars.spec import mistake

from .approaches import Leaves, add_all
from .solution import Number, part1


@mistake(part=1)
def leftmost_of_either_kind(numbers: list[Number]) -> int:
    """You get this if a number splits while a pair further right is still waiting to explode."""

    def leftmost(leaves: Leaves) -> int | None:
        return next((at for at, (v, depth) in enumerate(leaves) if v > 9 or depth > 4), None)

    return add_all(numbers, leftmost)


@mistake(part=2)
def one_order_only(numbers: list[Number]) -> int:
    """You get this if each two numbers are added in one order only. The order matters."""
    return max((part1([a, b]) for i, b in enumerate(numbers) for a in numbers[:i]), default=0)
