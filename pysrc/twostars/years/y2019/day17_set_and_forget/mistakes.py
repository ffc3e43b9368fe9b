from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import camera, crossings


@mistake(part=1)
def counted_from_one(program: Program) -> int:
    """You get this if rows and columns are counted from 1."""
    view = camera(program)
    return sum((x + 1) * (y + 1) for x, y in map(view.point, crossings(view)))
