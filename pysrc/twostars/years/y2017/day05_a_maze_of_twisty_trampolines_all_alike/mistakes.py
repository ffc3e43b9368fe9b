from twostars.spec import mistake

from .jumping import jump_out, one_by_one
from .solution import part1


@mistake(part=1)
def changed_before_the_jump(offsets: list[int]) -> int:
    """You get this if an offset is raised before the jump. The jump uses the old one."""
    return part1([offset + 1 for offset in offsets])


@mistake(part=2)
def three_still_grows(offsets: list[int]) -> int:
    """You get this if an offset of exactly 3 is raised. It is the least that is lowered."""
    return jump_out(offsets, 4, one_by_one)
