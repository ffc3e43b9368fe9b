"""Some Assembly Required: each wire is worked out once, after the wires that feed it."""

from collections.abc import Callable
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.search import bottom_up
from twostars.text import Text

MASK = 0xFFFF
OPERATIONS: dict[str, Callable[..., int]] = {
    "": lambda a: a,
    "NOT": lambda a: ~a,
    "AND": lambda a, b: a & b,
    "OR": lambda a, b: a | b,
    "LSHIFT": lambda a, b: a << min(b & MASK, 16),
    "RSHIFT": lambda a, b: a >> (b & MASK),
}
FORMS = (
    r"{input:[a-z]++|\d++} {gate:AND|OR|LSHIFT|RSHIFT} {input:[a-z]++|\d++} -> {wire:[a-z]+}",
    r"NOT {input:[a-z]++|\d++} -> {wire:[a-z]+}",
    r"{input:[a-z]++|\d++} -> {wire:[a-z]+}",
)


class Gate(NamedTuple):
    operation: str
    inputs: tuple[str | int, ...]

    @property
    def wires(self) -> list[str]:
        return [source for source in self.inputs if isinstance(source, str)]


Circuit = dict[str, Gate]


def parse(text: Text) -> Circuit:
    wires, gates = [], []
    for index in range(len(text)):
        form, (*words, wire) = text.either(index, *FORMS)
        operation = words.pop(1) if form == 0 else "NOT" if form == 1 else ""
        inputs = tuple(int(word) if word.isdigit() else word for word in words)
        if any(isinstance(source, int) and source > MASK for source in inputs):
            raise text.expected(index, f"numbers of at most {MASK:,}")
        wires.append(wire)
        gates.append(Gate(operation, inputs))
    text.distinct(wires, "The wire")
    circuit = dict(zip(wires, gates))
    for index, gate in enumerate(gates):
        for wire in gate.wires:
            if wire not in circuit:
                raise text.error(index, f"No line gives the wire “{wire[:30]}” a signal.")
    return circuit


def part1(circuit: Circuit) -> int:
    return signals(circuit)["a"]


def part2(circuit: Circuit) -> int:
    return part1(overridden(circuit, part1(circuit)))


def overridden(circuit: Circuit, signal: int) -> Circuit:
    if "b" not in circuit:
        raise NoAnswer("There is no wire “b” to override.")
    return circuit | {"b": Gate("", (signal,))}


def signals(circuit: Circuit, mask: int = MASK) -> dict[str, int]:
    """Of wire a and all that it depends on, in the order in which they settle."""
    if "a" not in circuit:
        raise NoAnswer("There is no wire “a”, whose signal is the answer.")
    known: dict[str, int] = {}
    for wire in bottom_up(["a"], lambda w: circuit[w].wires, lambda w: f"“{w}” feeds itself."):
        operation, inputs = circuit[wire]
        values = [known[source] if isinstance(source, str) else source for source in inputs]
        known[wire] = OPERATIONS[operation](*values) & mask
    return known
