from twostars.spec import mistake

from ..assembunny.language import Program
from ..assembunny.machine import finished
from .meta import META
from .solution import part2


@mistake(part=2)
def toggles_kept(program: Program, *, eggs: int) -> int:
    """You get this if part 2 runs the program as part 1 left it, with its toggles."""
    return part2(finished(program, a=META.defaults(1)["eggs"]).program, eggs=eggs)
