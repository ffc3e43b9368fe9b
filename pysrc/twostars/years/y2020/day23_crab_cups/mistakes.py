from twostars.spec import mistake

from .circle import Labels
from .solution import part2


@mistake(part=2)
def last_cup_left_out(labels: Labels, *, cups: int, moves: int) -> int:
    """You get this if the circle stops one cup short of a million."""
    return part2(labels, cups=cups - 1, moves=moves)


@mistake(part=2)
def as_many_moves_as_cups(labels: Labels, *, cups: int, moves: int) -> int:
    """You get this if the crab makes one million moves, where it should make ten million."""
    return part2(labels, cups=cups, moves=moves // 10)
