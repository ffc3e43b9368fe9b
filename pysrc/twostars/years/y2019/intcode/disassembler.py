"""Instructions in the assembler's words, and a run seen one instruction at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from twostars.words import listed

from . import core
from .machine import Computer
from .reading import Program

_FORMS = {
    core.ADD: "{2} = {0} + {1}",
    core.MULTIPLY: "{2} = {0} * {1}",
    core.READ: "read {0}",
    core.WRITE: "write {0}",
    core.JUMP_IF: "if {0} goto {1}",
    core.JUMP_UNLESS: "unless {0} goto {1}",
    core.LESS: "{2} = {0} < {1}",
    core.EQUAL: "{2} = {0} == {1}",
    core.REBASE: "base {0}",
    core.HALT: "halt",
}
_OPERANDS = {core.POSITION: "[{}]", core.IMMEDIATE: "{}", core.RELATIVE: "[base{:+}]"}
_AHEAD = 6  # instructions
_ONE_BY_ONE = 300  # steps, after which a run is seen in growing leaps


class Instruction(NamedTuple):
    address: int
    words: Sequence[int]
    meaning: str  # empty if the machine would not know it
    modes: Sequence[int] = ()

    def numbers(self) -> str:
        return ",".join(map(str, self.words))


class Moment(NamedTuple):
    steps: int
    base: int
    ahead: list[Instruction]  # the next, and those that lie after it
    operands: dict[int, int]  # what the next one's addresses hold
    outputs: list[int]
    first: int  # the number at address 0


def disassembled(words: Sequence[int], origin: int = 0) -> Iterator[Instruction]:
    """One after another, where `words` lie from the address `origin` on."""
    at = 0
    while at < len(words):
        form = _FORMS.get(words[at] % 100, "")
        modes = [words[at] // 10 ** (place + 2) % 10 for place in range(form.count("{"))]
        taken = words[at : at + len(modes) + 1]
        if not 0 < words[at] < 22_300 or max(modes, default=0) > 2 or len(taken) <= len(modes):
            form, modes, taken = "", [], taken[:1]
        operands = (_OPERANDS[mode].format(word) for mode, word in zip(modes, taken[1:]))
        yield Instruction(origin + at, taken, form.format(*operands), modes)
        at += len(taken)


def moments(program: Program, inputs: Iterable[int]) -> Iterator[Moment]:
    """The machine before each instruction, up to its halt."""
    with Computer() as computer:
        machine, outputs = computer.load(program), list[int]()
        machine.unread += inputs
        while True:
            registers = machine.registers()
            at, base = registers[core.AT], registers[core.BASE]
            ahead = list(islice(disassembled(machine.cells(at, at + 4 * _AHEAD), at), _AHEAD))
            addresses = [
                word + base * (mode == core.RELATIVE)
                for mode, word in zip(ahead[0].modes, ahead[0].words[1:])
                if mode != core.IMMEDIATE
            ]
            operands = {a: machine.cells(a, a + 1)[0] for a in addresses if a >= 0}
            yield Moment(computer.steps, base, ahead, operands, outputs, machine.cells(0, 1)[0])
            if ahead[0].words[0] == core.HALT:
                return
            leap = 1 if computer.steps < _ONE_BY_ONE else computer.steps // 20
            outputs += machine.run(most=leap)
            if machine.state == core.WAITING:
                machine.finish()


def transcript(program: Program, inputs: Sequence[int] = ()) -> Iterator[str]:
    """Each instruction that a right machine runs, with what its addresses hold before it."""
    unread = iter(inputs)
    for moment in moments(program, inputs):
        step = moment.ahead[0]
        facts = [f"base is {moment.base}"] * (core.RELATIVE in step.modes)
        if step.words[0] % 100 == core.READ:
            facts.append(f"the input is {next(unread, 'missing')}")
        else:
            facts += [f"[{address}] is {value}" for address, value in moment.operands.items()]
        where = f", where {listed(facts)}" if facts else ""
        yield f"At {step.address}, {step.numbers()} means “{step.meaning}”{where}."
