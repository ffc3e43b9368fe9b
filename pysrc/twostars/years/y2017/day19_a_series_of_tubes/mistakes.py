from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import route


@mistake(part=2)
def crossings_count_once(diagram: Grid) -> int:
    """You get this if you count the cells of the line. The packet passes a crossing twice."""
    return len(set(route(diagram)))


@mistake(part=2)
def corners_not_counted(diagram: Grid) -> int:
    """You get this if a step onto a corner is not counted."""
    return sum(diagram[cell] != "+" for cell in route(diagram))
