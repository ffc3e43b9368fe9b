"""Handheld Halting: find the lines that lead to the end, then the one flip that lands on them.

Only the place just after the last line is the end: a jump to anywhere else outside is a crash.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.lib.search import breadth_first
from twostars.text import Text

Instruction = tuple[str, int]
Program = list[Instruction]
FLIPPED = {"jmp": "nop", "nop": "jmp"}


def parse(text: Text) -> Program:
    form = "{operation:acc|jmp|nop} {sign:+|-|}{number:natural}"
    return text.each(form, lambda operation, sign, n: (operation, -n if sign == "-" else n))


def part1(program: Program) -> int:
    before, stop = run(program)
    if stop not in before:
        raise no_loop(program, stop)
    return sum(gain(program[line]) for line in before)


def part2(program: Program) -> int:
    return only(repairs(program))


def step(instruction: Instruction) -> int:
    return instruction[1] if instruction[0] == "jmp" else 1


def gain(instruction: Instruction) -> int:
    return instruction[1] if instruction[0] == "acc" else 0


def flipped(instruction: Instruction) -> Instruction:
    operation, argument = instruction
    return FLIPPED.get(operation, operation), argument


def run(program: Program) -> tuple[dict[int, int], int]:
    """The accumulator before each line that runs, in order, and where the run repeats or leaves."""
    before: dict[int, int] = {}
    line = accumulator = 0
    while 0 <= line < len(program) and line not in before:
        before[line] = accumulator
        accumulator += gain(program[line])
        line += step(program[line])
    return before, line


def gains_to_end(program: Program) -> dict[int, int]:
    """For each line that leads to the end, what the accumulator gains from there on."""
    sources = defaultdict(list)
    for line, instruction in enumerate(program):
        sources[line + step(instruction)].append(line)
    gains: dict[int, int] = {}
    for found in breadth_first([len(program)], lambda target: sources[target]):
        line, onward = found.state, found.before
        gains[line] = gain(program[line]) + gains[onward.state] if onward else 0
    return gains


def repairs(program: Program) -> Iterator[tuple[int, int]]:
    """Each line whose flip ends the program, with the accumulator at the end."""
    before, stop = run(program)
    require_fault(program, stop)
    gains = gains_to_end(program)
    for line, accumulator in before.items():
        target = line + step(flipped(program[line]))
        if target in gains:
            yield line, accumulator + gains[target]


def only(found: Iterable[tuple[int, int]]) -> int:
    """The accumulator that all the repairs agree on."""
    lines = {accumulator: line + 1 for line, accumulator in found}
    two = " or ".join(f"instruction {line}" for line in sorted(lines.values())[:2])
    several = f"Changing {two} lets the program end, with different values in the accumulator."
    return the(lines, "No single change of a jmp or a nop lets the program end.", several)


def require_fault(program: Program, stop: int) -> None:
    if stop == len(program):
        raise NoAnswer("The program ends as it is, so there is nothing to repair.")


def no_loop(program: Program, stop: int) -> NoAnswer:
    how = "ends" if stop == len(program) else "jumps outside itself"
    return NoAnswer(f"The program {how} before any instruction runs twice.")
