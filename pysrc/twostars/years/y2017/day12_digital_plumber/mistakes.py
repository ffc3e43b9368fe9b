from twostars.spec import mistake

from .solution import Pipes, grouped


@mistake(part=1)
def one_pass(pipes: Pipes) -> int:
    """You get this if you read the list once. A program can join the group after its own line."""
    group = {0}
    for program, others in pipes.items():
        if program in group:
            group.update(others)
    return len(group)


@mistake(part=2)
def loners_are_left_out(pipes: Pipes) -> int:
    """You get this if a program that reaches only itself is not counted as a group."""
    return sum(size > 1 for size in grouped(pipes).sizes())
