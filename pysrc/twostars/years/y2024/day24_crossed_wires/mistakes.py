from twostars.spec import mistake

from .adder import Circuit, misfits
from .solution import outputs, part1


@mistake(part=1)
def z00_as_the_highest_bit(circuit: Circuit) -> int:
    """You get this if the z wires are read in order as a binary number. z00 is the lowest bit."""
    return int(f"{part1(circuit):0{len(outputs(circuit))}b}"[::-1], 2)


@mistake(part=2)
def last_carry_blamed(circuit: Circuit, *, swaps: int) -> str:
    """You get this if every z must come from an XOR. The highest one is the last carry."""
    return ",".join(sorted(misfits(circuit) | {outputs(circuit)[-1]}))
