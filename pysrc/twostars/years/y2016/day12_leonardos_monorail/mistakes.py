from twostars.spec import mistake

from ..assembunny.language import Program
from .solution import part1


@mistake(part=1)
def number_read_as_register(program: Program, *, register_c: int) -> int:
    """You get this if the 1 in “jnz 1 5” is looked up as a register, so that it never jumps."""
    misread = [i._replace(x=0) if i.name == "jnz" and isinstance(i.x, int) else i for i in program]
    return part1(tuple(misread), register_c=register_c)
