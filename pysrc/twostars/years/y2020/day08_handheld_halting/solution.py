"""Handheld Halting: find the lines that lead to the end, then the one flip that lands on them.

Each line has one successor, so those lines are a tree, grown backwards from the end. The looping
run never touches it, so once a flip lands there, the flipped line is not met again. Only the place
just after the last line is the end: a jump to anywhere else outside is a crash.
"""

from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.text import Text

Instruction = tuple[str, int]
Program = list[Instruction]
FLIPPED = {"jmp": "nop", "nop": "jmp"}


def parse(text: Text) -> Program:
    records = text.records(r"(acc|jmp|nop) ?([-+]?) ?(\d+)", "acc, jmp or nop, then a number")
    return [(operation, int(sign + digits)) for operation, sign, digits in records]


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
    sources: dict[int, list[int]] = {}
    for line, instruction in enumerate(program):
        sources.setdefault(line + step(instruction), []).append(line)
    gains, stack = {len(program): 0}, [len(program)]
    while stack:
        target = stack.pop()
        for line in sources.get(target, ()):
            gains[line] = gain(program[line]) + gains[target]
            stack.append(line)
    return gains


def repairs(program: Program) -> Iterator[tuple[int, int]]:
    """Each line whose flip ends the program, with the accumulator at the end."""
    (before, stop), gains = run(program), gains_to_end(program)
    require_fault(program, stop)
    for line, accumulator in before.items():
        operation, argument = program[line]
        if (
            operation in FLIPPED
            and (target := line + step((FLIPPED[operation], argument))) in gains
        ):
            yield line, accumulator + gains[target]


def only(found: Iterable[tuple[int, int]]) -> int:
    """The accumulator that all the repairs agree on."""
    lines = {accumulator: line + 1 for line, accumulator in found}
    if not lines:
        raise NoAnswer("No single change of a jmp or a nop lets the program end.")
    if len(lines) > 1:
        first, second, *_ = sorted(lines.values())
        raise NoAnswer(
            f"Changing instruction {first} or instruction {second} lets the program end, "
            "with different values in the accumulator."
        )
    return min(lines)


def require_fault(program: Program, stop: int) -> None:
    if stop == len(program):
        raise NoAnswer("The program ends as it is, so there is nothing to repair.")


def no_loop(program: Program, stop: int) -> NoAnswer:
    how = "ends" if stop == len(program) else "jumps outside itself"
    return NoAnswer(f"The program {how} before any instruction runs twice.")
