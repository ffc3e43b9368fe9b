from twostars.spec import mistake

from .solution import Program, gain, run


@mistake(part=1)
def repeat_is_run(program: Program) -> int:
    """You get this if the repeated instruction is run before the program is stopped."""
    before, stop = run(program)
    return sum(gain(program[line]) for line in [*before, stop])


@mistake(part=1)
def step_after_a_jump(program: Program) -> int:
    """You get this if a jump also moves on by one, as the other instructions do."""
    before, _ = run([(operation, n + (operation == "jmp")) for operation, n in program])
    return sum(gain(program[line]) for line in before)
