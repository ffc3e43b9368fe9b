from random import Random

import pytest

from tests.support import Trial, read
from twostars import catalog
from twostars.services import solving
from twostars.years.y2024.day24_crossed_wires.adder import repair


def run(starts, gates):
    values = dict(starts)

    def value(wire):
        if wire not in values:
            kind, left, right = gates[wire]
            ones = value(left) + value(right)
            values[wire] = {"AND": ones == 2, "OR": ones > 0, "XOR": ones == 1}[kind]
        return values[wire]

    return sum(value(wire) << int(wire[1:]) for wire in gates if wire[0] == "z")


def swaps_that_add(circuit, swaps):
    """No plain search ends in time, so the solver's swaps are put to the test of adding."""
    swapped, bits = repair(circuit, swaps).swapped, len(circuit.starts) // 2
    assert len(swapped) == 2 * swaps and all(swapped[b] == a for a, b in swapped.items())
    gates = {swapped.get(wire, wire): gate for wire, gate in circuit.gates.items()}
    rng = Random(1)
    for _ in range(40):
        numbers = {"x": rng.getrandbits(bits), "y": rng.getrandbits(bits)}
        starts = {wire: numbers[wire[0]] >> int(wire[1:]) & 1 for wire in circuit.starts}
        assert run(starts, gates) == sum(numbers.values())
    return ",".join(sorted(swapped))


TRIAL = Trial(lambda circuit: run(*circuit), swaps_that_add, sizes=(1, 20))


@pytest.mark.parametrize("seed", range(5))
def test_finds_a_swap_between_gates_of_one_kind_in_two_bits(seed):
    puzzle = catalog.find("2024/24")
    circuit = read(puzzle, solving.generated(puzzle, 45, seed)).data
    swapped = repair(circuit, 4).swapped
    gates = {swapped.get(wire, wire): gate for wire, gate in circuit.gates.items()}
    carries = [wire for wire, gate in gates.items() if gate.kind == "OR" and wire != "z45"]
    one, other = sorted(Random(seed).sample(carries, 2))
    gates[one], gates[other] = gates[other], gates[one]
    assert repair(circuit._replace(gates=gates), 1).swapped == {one: other, other: one}
