"""Running every changed program, or working out which change can matter."""

from collections.abc import Iterator

from twostars.progress import tracked
from twostars.spec import Approach

from . import solution
from .solution import FLIPPED, Program


def execute(program: Program) -> tuple[int, int]:
    """The line and the accumulator when a line comes round again, or the run leaves the program."""
    line, accumulator, seen = 0, 0, set()
    while line in range(len(program)) and line not in seen:
        seen.add(line)
        match program[line]:
            case "acc", argument:
                line, accumulator = line + 1, accumulator + argument
            case "jmp", argument:
                line += argument
            case _:
                line += 1
    return line, accumulator


def until_repeat(program: Program) -> int:
    line, accumulator = execute(program)
    if line not in range(len(program)):
        raise solution.no_loop(program, line)
    return accumulator


def every_flip(program: Program) -> Iterator[tuple[int, int]]:
    solution.require_fault(program, execute(program)[0])
    for line in tracked(range(len(program))):
        operation, argument = program[line]
        if operation in FLIPPED:
            changed = program.copy()
            changed[line] = FLIPPED[operation], argument
            stop, accumulator = execute(changed)
            if stop == len(program):
                yield line, accumulator


APPROACHES = (
    Approach(
        "every-flip",
        "Try every flip",
        "O(n²)",
        "Changes each jmp and nop in turn, and runs the program from the start.",
        until_repeat,
        lambda program: solution.only(every_flip(program)),
    ),
)
