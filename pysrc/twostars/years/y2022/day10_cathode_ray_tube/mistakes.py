from twostars.spec import mistake

from .solution import SAMPLED, part1


@mistake(part=1)
def read_after_the_cycle(changes: list[int]) -> int:
    """You get this if the register is read after a cycle. An addx takes effect only as it ends."""
    return sum(cycle * (1 + sum(changes[:cycle])) for cycle in SAMPLED)


@mistake(part=1)
def starts_at_zero(changes: list[int]) -> int:
    """You get this if the register starts at 0. It starts at 1."""
    return part1(changes) - sum(SAMPLED)
