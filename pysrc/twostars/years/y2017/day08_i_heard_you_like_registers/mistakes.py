from twostars.spec import mistake

from .solution import Instruction, part1, run


@mistake(part=1)
def sign_is_lost(program: list[Instruction]) -> int:
    """You get this if the minus sign of an amount is lost. “dec -5” adds 5."""
    return part1([step._replace(amount=abs(step.amount)) for step in program])


@mistake(part=1)
def or_equal_is_lost(program: list[Instruction]) -> int:
    """You get this if “<=” and “>=” are read as “<” and “>”."""
    strict = {"<=": "<", ">=": ">"}
    return part1([step._replace(test=strict.get(step.test, step.test)) for step in program])


@mistake(part=2)
def only_inc_is_watched(program: list[Instruction]) -> int:
    """You get this if you look for a new peak only after “inc”. A “dec” can raise a value too."""
    steps = zip(program, run(program))
    return max([0, *(registers[step.register] for step, registers in steps if step.verb == "inc")])
