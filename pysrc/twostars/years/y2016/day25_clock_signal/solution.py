"""Clock Signal: a machine that comes back to an earlier state repeats its outputs for ever."""

from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from ..assembunny.language import Program, read
from ..assembunny.loops import Endless
from ..assembunny.machine import Machine, new_budget
from .meta import STARTS


def parse(text: Text) -> Program:
    return read(text, extra=["tgl", "out"])


def part1(program: Program) -> int:
    start, _ = last(attempts(program))
    return start


def attempts(program: Program) -> Iterator[tuple[int, list[int]]]:
    """Each start with its outputs, up to the first that makes a clock."""
    if all(instruction.name != "out" for instruction in program):
        raise NoAnswer("The program has no “out”, so it sends no signal.")
    budget = new_budget()
    for start in range(1, STARTS.most + 1):
        machine = Machine(program, a=start)
        found = is_clock(machine, budget)
        yield start, machine.outputs
        if found:
            return
    raise STARTS.error()


def is_clock(machine: Machine, budget: Iterable[int]) -> bool:
    outputs = machine.outputs
    try:
        for _ in machine.steps(budget):
            if outputs and outputs[-1] != (len(outputs) - 1) % 2:
                break
    except Endless as endless:
        return endless.period > 0 and endless.period % 2 == 0
    return False
