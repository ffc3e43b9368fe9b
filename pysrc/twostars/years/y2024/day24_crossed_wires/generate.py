"""An adder with four swaps, each within a bit. It has 45 bits at any size: scripts rely on that.

A rare one is narrower, and its swaps lie anywhere that makes no loop.
"""

from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, names, retry

from .adder import Circuit, Gate, misfits, repair
from .meta import META
from .solution import part1

BITS, SWAPS = META.size.real, META.defaults(2)["swaps"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def sound(circuit: Circuit) -> bool:
        return part1(circuit) >= 0 and bool(repair(circuit, SWAPS))

    starts, gates = retry(lambda: _circuit(rng, size, rare), sound)
    rows = [
        f"{f' {gate.kind} '.join(rng.sample(gate.inputs, 2))} -> {w}" for w, gate in gates.items()
    ]
    rng.shuffle(rows)
    return lines([*(f"{wire}: {value}" for wire, value in starts.items()), "", *rows])


def rarity(circuit: Circuit) -> str | None:
    if len(circuit.starts) != 2 * BITS:
        return f"a circuit that is not {BITS} bits wide"
    try:
        match = repair(circuit, SWAPS)
    except NoAnswer:
        return "a circuit that is not an adder with four swaps"
    bit = {wire: (place + 3) // 5 for place, wire in enumerate(match.places)}
    if any(bit[one] != bit[other] for one, other in match.swapped.items()):
        return "a swap between two bits"
    return None if misfits(circuit) == {*match.swapped} else "a swap of two gates of one kind"


def _circuit(rng: Random, size: int, rare: bool) -> Circuit:
    bits = 6 + size // 5 if rare else BITS
    starts = {f"{v}{bit:02}": rng.getrandbits(bit < size) for v in "xy" for bit in range(bits)}
    spare = iter(names(rng, 4 * bits, 3, "bcdfghjkmnpqrstvw"))
    carry = next(spare)
    gates = {"z00": Gate("XOR", "x00", "y00"), carry: Gate("AND", "x00", "y00")}
    swaps = []
    for bit in range(1, bits):
        x, y, z = (f"{letter}{bit:02}" for letter in "xyz")
        half, both, passed = next(spare), next(spare), next(spare)
        onward = next(spare) if bit < bits - 1 else f"z{bits:02}"
        gates |= {half: Gate("XOR", x, y), both: Gate("AND", x, y)}
        gates[z] = Gate("XOR", *sorted([half, carry]))
        gates[passed] = Gate("AND", *sorted([half, carry]))
        gates[onward] = Gate("OR", *sorted([both, passed]))
        swaps.append([(z, both), (z, passed), (z, onward), (half, both)])
        carry = onward
    if rare:
        wires = rng.sample(list(gates), 2 * SWAPS)
        pairs = list(zip(wires[::2], wires[1::2]))
    else:
        pairs = [choices[kind] for kind, choices in enumerate(rng.sample(swaps[4:-4:2], SWAPS))]
    for one, other in pairs:
        gates[one], gates[other] = gates[other], gates[one]
    return Circuit(starts, gates)
