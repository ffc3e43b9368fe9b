"""Amplification Circuit: five machines, each paused until the one before it has spoken."""

from collections.abc import Iterable, Sequence
from itertools import chain, permutations

from twostars.kernel import I64
from twostars.lib.idioms import batches
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, read
from .circuit import AMPLIFIERS, amplify

PHASES = {1: range(5), 2: range(5, 10)}
Order = tuple[int, ...]


def parse(text: Text) -> Program:
    return read(text, day=7)


def part1(program: Program) -> int:
    return strongest(signals(program, permutations(PHASES[1]), looped=False))


def part2(program: Program) -> int:
    return strongest(signals(program, permutations(PHASES[2]), looped=True))


def strongest(tried: dict[Order, Sequence[int]]) -> int:
    return max(outputs[-1] for outputs in tried.values())


def signals(program: Program, orders: Iterable[Order], looped: bool) -> dict[Order, Sequence[int]]:
    """For each order of the phases, the last output of each amplifier."""
    orders = list(orders)
    with Computer(40_000) as computer:
        original = computer.load(program)
        machines = computer.memory.array(I64, [original.copy().index for _ in range(AMPLIFIERS)])
        phases = computer.memory.array(I64, chain(*orders))
        heard = computer.memory.zeros(I64, AMPLIFIERS)
        notes = computer.drive(amplify, original.index, machines, phases, heard, looped, state=[0])
        return dict(zip(orders, batches(list(notes), AMPLIFIERS)))
