"""Crossed Wires: run the gates in order, then hold them against a ripple-carry adder."""

from collections.abc import Iterator
from operator import and_, or_, xor

from twostars.errors import NoAnswer
from twostars.lib.search import bottom_up
from twostars.text import Text
from twostars.words import quoted

from .adder import Circuit, Gate, repair
from .meta import GATES

OPERATIONS = {"AND": and_, "OR": or_, "XOR": xor}


def parse(text: Text) -> Circuit:
    above, below = text.split(r"\w+ ?:", "a starting value like “x00: 1”")
    starts = above.each("{wire:word}: {value:0|1}")
    form = "{left:word} {gate:AND|OR|XOR} {right:word} -> {output:word}"
    below.line(0, form)
    rows = below.each(form)
    GATES.check(len(rows))
    text.distinct([wire for wire, _ in starts] + [row[-1] for row in rows], "The wire")
    values = {wire: int(value) for wire, value in starts}
    gates = {output: Gate(kind, *sorted([left, right])) for left, kind, right, output in rows}
    for index, gate in enumerate(gates.values()):
        for wire in gate.inputs:
            if wire not in values and wire not in gates:
                raise below.error(index, f"Nothing feeds {quoted(wire)}. Was the paste cut off?")
    return Circuit(values, gates)


def part1(circuit: Circuit) -> int:
    values = dict(signals(circuit))
    return sum(values[wire] << bit for bit, wire in enumerate(outputs(circuit)))


def part2(circuit: Circuit, *, swaps: int) -> str:
    return ",".join(sorted(repair(circuit, swaps).swapped))


def outputs(circuit: Circuit) -> list[str]:
    """The z wires, lowest bit first."""
    wires = [wire for wire in [*circuit.starts, *circuit.gates] if wire[0] == "z"]
    expected = [f"z{bit:02}" for bit in range(max(1, len(wires)))]
    if missing := sorted({*expected} - {*wires}):
        raise NoAnswer(f"The z wires must be numbered from z00 on, but there is no {missing[0]}.")
    return expected


def signals(circuit: Circuit) -> Iterator[tuple[str, int]]:
    """Each wire that the z wires depend on, with its value, after those that feed it."""
    values, gates = dict(circuit.starts), circuit.gates

    def feeding(wire: str) -> tuple[str, ...]:
        return gates[wire].inputs if wire in gates else ()

    for wire in bottom_up(outputs(circuit), feeding, lambda w: f"{quoted(w)} feeds itself."):
        if gate := gates.get(wire):
            values[wire] = OPERATIONS[gate.kind](values[gate.left], values[gate.right])
        yield wire, values[wire]
