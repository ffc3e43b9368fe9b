"""Pulse Propagation: the circuit is a few counters, and rx hears when all wrap round together."""

from collections.abc import Iterator
from math import lcm

from twostars.errors import InputError, NoAnswer
from twostars.progress import report, tracked
from twostars.text import Text

from .circuit import BROADCASTER, Circuit, Machine, Module
from .counters import counters
from .meta import PULSES


def parse(text: Text) -> Circuit:
    rows = text.each("{kind:%|&|}{name:word} -> {targets:words}")
    text.check(
        rows,
        lambda row: bool(row[0]) != (row[1] == BROADCASTER),
        "% or & before every name but “broadcaster”",
    )
    text.distinct((name for _, name, _ in rows), "The module")
    circuit = {name: Module(kind, targets) for kind, name, targets in rows}
    if BROADCASTER not in circuit:
        raise InputError("Expected a module named “broadcaster”, but found none.")
    return circuit


def part1(circuit: Circuit, *, presses: int) -> int:
    machine = Machine(circuit)
    for _ in tracked(range(presses)):
        machine.press()
    return machine.lows * machine.highs


def part2(circuit: Circuit) -> int:
    if found := counters(circuit):
        return lcm(*(counter.period for counter in found))
    return keep_pressing(circuit)


def keep_pressing(circuit: Circuit) -> int:
    return sum(1 for _ in until_rx(Machine(circuit)))


def until_rx(machine: Machine) -> Iterator[Machine]:
    """The machine after each press, up to the one that sends rx a low pulse."""
    if not any("rx" in module.targets for module in machine.circuit.values()):
        raise NoAnswer("No module sends to “rx”. The puzzle's examples are for part 1 only.")
    landmark = machine.state()  # moved on at each power of two, so any cycle comes back to it
    while "rx" not in machine.press():
        yield machine
        if machine.state() == landmark:
            raise NoAnswer("The circuit repeats itself without ever sending “rx” a low pulse.")
        if machine.presses.bit_count() == 1:
            landmark = machine.state()
        report(machine.lows + machine.highs, PULSES.most)
    yield machine
