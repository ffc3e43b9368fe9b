from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import walk


@mistake(part=1)
def squares_for_hexagons(steps: list[str]) -> int:
    """You get this if a slanted step goes a whole row up or down. It goes half of one."""
    across = sum(("e" in step) - ("w" in step) for step in steps)
    down = sum(("s" in step) - ("n" in step) for step in steps)
    return max(abs(across), abs(down))


@mistake(part=1)
def sideways_too_fast(steps: list[str]) -> int:
    """You get this if you add half the columns to the rows. No step crosses two columns."""
    q, r = last(walk(steps))
    return (abs(q) + abs(q + 2 * r)) // 2


@mistake(part=2)
def third_axis_is_forgotten(steps: list[str]) -> int:
    """You get this if the distance is the larger of two coordinates. A hexagon has three axes."""
    return max(max(abs(q), abs(r)) for q, r in walk(steps))
