from twostars.spec import mistake

from .solution import Vent, part1, part2


@mistake(part=1)
def backward_lines_lost(vents: list[Vent]) -> int:
    """You get this if a line that runs left or up is lost, as it is in a range that only rises."""
    forward = [vent for vent in vents if vent.x1 <= vent.x2 and vent.y1 <= vent.y2]
    return part1(forward) if forward else 0


@mistake(part=2)
def diagonals_all_one_way(vents: list[Vent]) -> int:
    """You get this if x and y are each put in order on their own, which flips some diagonals."""
    return part2([Vent(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in vents])
