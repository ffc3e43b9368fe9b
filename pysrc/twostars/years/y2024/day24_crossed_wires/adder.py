"""Finds the swaps that make a circuit a ripple-carry adder, gate for gate.

For each bit, half = x XOR y and both = x AND y. Then z = half XOR carry, passed = half AND carry,
and the next carry = both OR passed. Swaps leave every gate's inputs as they were, so to choose a
gate for a place is to say what the outputs that feed it should have been called. A full match is a
proof that the circuit adds, wherever the swaps lie, and no circuit with a loop is ever run.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.words import plural

from .meta import TRIES


class Gate(NamedTuple):
    kind: str
    left: str  # the first of the two in the alphabet
    right: str

    @property
    def inputs(self) -> tuple[str, str]:
        return self.left, self.right


class Circuit(NamedTuple):
    starts: dict[str, int]
    gates: dict[str, Gate]  # by output


class Match(NamedTuple):
    """The adder up to some bit. Gates go by the outputs that the input gives them."""

    places: tuple[str, ...]  # half, both; then for each further bit half, both, z, passed, carry
    names: dict[str, str]  # what each output that is settled should be
    blamed: frozenset[str]  # the outputs that must be among those swapped

    @property
    def swapped(self) -> dict[str, str]:
        return {wire: name for wire, name in self.names.items() if wire != name}


def repair(circuit: Circuit, swaps: int) -> Match:
    """The one way to mend the adder with so many swaps."""
    found = {frozenset(match.swapped): match for match in _matches(circuit, swaps)}
    pairs = plural(swaps, "swap")
    if not found:
        raise NoAnswer(f"The gates are not a ripple-carry adder, even after {pairs}.")
    if (fewest := min(map(len, found)) // 2) < swaps:
        raise NoAnswer(
            f"The circuit adds after {plural(fewest, 'swap')}, so {pairs} cannot be told."
        )
    if len(found) > 1:
        raise NoAnswer(f"More than one choice of {pairs} makes the circuit add.")
    return found.popitem()[1]


def misfits(circuit: Circuit) -> frozenset[str]:
    """The outputs that go to other kinds of gate than they would in an adder."""
    readers = defaultdict(set)
    for gate in circuit.gates.values():
        for wire in gate.inputs:
            readers[wire].add(gate.kind)
    top = f"z{len(circuit.starts) // 2:02}"

    def fits(wire: str, gate: Gate) -> bool:
        if gate.kind == "XOR" and (gate.left == "x00" or gate.left not in circuit.starts):
            return wire[0] == "z" and wire != top
        if gate.kind == "AND" and gate.left != "x00":
            return readers[wire] == {"OR"}
        return readers[wire] == {"AND", "XOR"} or (wire == top and gate.kind != "XOR")

    return frozenset(wire for wire, gate in circuit.gates.items() if not fits(wire, gate))


def _matches(circuit: Circuit, swaps: int) -> Iterator[Match]:
    output = {gate: wire for wire, gate in circuit.gates.items()}
    first = _first_gates(circuit, output)
    inner = [gate for gate in output if gate.left not in circuit.starts]
    sums = [
        (*ends, output[gate], output[twin])
        for gate in inner
        if gate.kind == "XOR" and (twin := gate._replace(kind="AND")) in output
        for ends in (gate.inputs, gate.inputs[::-1])
    ]
    carries = [
        (*ends, output[gate])
        for gate in inner
        if gate.kind == "OR"
        for ends in (gate.inputs, gate.inputs[::-1])
    ]

    def extended(match: Match, places: tuple[str, ...], *wishes: tuple[str, str]) -> list[Match]:
        """With more gates in place, if the names that this asks for fit those already given."""
        blamed = match.blamed.union(*(wish for wish in wishes if wish[0] != wish[1]))
        if len(blamed) > 2 * swaps:
            return []
        names = dict(match.names)
        for wire, name in wishes:
            if names.setdefault(wire, name) != name or names.setdefault(name, wire) != wire:
                return []
        return [Match(match.places + places, names, blamed)]

    waiting = extended(Match((), {}, misfits(circuit)), first[0], (first[0][0], "z00"))
    for _ in TRIES.over(count()):
        if not waiting:
            return
        match = waiting.pop()
        bit, within = divmod(len(match.places) + 3, 5)
        loose = len(match.blamed) < 2 * swaps
        if within:
            both, _, passed = match.places[-3:]
            for one, other, carry in carries:
                if loose or one == both or one in match.blamed:
                    waiting += extended(match, (carry,), (both, one), (passed, other))
        elif bit < len(first):
            (half, both), carry = first[bit], match.places[-1]
            for one, other, total, passed in sums:
                if loose or one == half or one in match.blamed:
                    wishes = (half, one), (carry, other), (total, f"z{bit:02}")
                    waiting += extended(match, (half, both, total, passed), *wishes)
        else:
            yield from extended(match, (), (match.places[-1], f"z{bit:02}"))


def _first_gates(circuit: Circuit, output: dict[Gate, str]) -> list[tuple[str, ...]]:
    """Each bit's XOR and AND of x and y, in a circuit that has an adder's wires and gates."""
    bits = max(1, len(circuit.starts) // 2)
    wanted = [
        [Gate(kind, f"x{bit:02}", f"y{bit:02}") for kind in ("XOR", "AND")] for bit in range(bits)
    ]
    assumption = "Part 2 takes the circuit for a ripple-carry adder"
    for kind, left, right in (gate for pair in wanted for gate in pair if gate not in output):
        raise NoAnswer(f"{assumption}, but it has no gate “{left} {kind} {right}”.")
    if len(circuit.gates) != 5 * bits - 3:
        needed = f"{plural(bits, 'bit')} take {5 * bits - 3:,} gates"
        raise NoAnswer(f"{assumption}, but {needed}, and it has {len(circuit.gates):,}.")
    for wire in (f"z{bit:02}" for bit in range(bits + 1)):
        if wire not in circuit.gates:
            raise NoAnswer(f"{assumption}, but no gate feeds {wire}.")
    return [tuple(output[gate] for gate in pair) for pair in wanted]
