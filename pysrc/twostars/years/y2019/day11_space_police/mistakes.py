from twostars.lib.points import SIDES
from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import BLACK, painted, strokes


@mistake(part=1)
def last_panel_counted(program: Program) -> int:
    """You get this if the panel on which the robot ends is counted, though it is never painted."""
    steps = [((x, y), SIDES[heading] + (x, y)) for x, y, _, heading in strokes(program, BLACK)]
    return len({panel for step in steps for panel in step})


@mistake(part=1)
def only_white_counted(program: Program) -> int:
    """You get this if only the panels that end up white are counted."""
    return sum(painted(program, BLACK).values())
