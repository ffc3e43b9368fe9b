from twostars.lib.idioms import last
from twostars.spec import mistake

from .machine import JUMPS, Program, states
from .solution import part1


@mistake(part=1)
def jump_if_odd(program: Program, *, register_a: int) -> int:
    """You get this if “jio” jumps on any odd number. Its o stands for one."""
    misread = [step._replace(name="odd") if step.name == "jio" else step for step in program]
    _, registers = last(states(misread, register_a, {**JUMPS, "odd": lambda n: n % 2 == 1}))
    return registers["b"]


@mistake(part=2)
def b_not_reset(program: Program, *, register_a: int) -> int:
    """You get this if register b still holds part 1's answer when part 2 starts."""
    return part1(program, register_a=0) + part1(program, register_a=register_a)
