"""The phase picks one of ten routines, each a few small sums and products on the signal."""

from collections.abc import Iterator
from random import Random

from ..intcode.assembler import assemble
from ..intcode.disassembler import transcript
from ..intcode.reading import Program, written

DOUBLING = 10  # rounds: later ones only add, which keeps the signal within 53 bits


def generate(rng: Random, size: int, rare: bool) -> str:
    def changed(sign: str, number: int) -> str:
        a, b = rng.sample(["[9]", str(number)], 2)
        return f"[9] = {a} {sign} {b}"

    routines = []
    for phase in range(5):
        steps = [changed("+*"[(phase + n) % 2], rng.randint(2, 5)) for n in range(min(size, 4))]
        routines.append(f"read [9]; {'; '.join(steps)}; write [9]")
    for _ in range(5):
        kinds = [("+", 1), ("+", 2), ("*", 2)]
        steps = [changed(*rng.choice(kinds[: 2 + (n < DOUBLING)])) for n in range(size)]
        routines.append("; ".join(f"read [9]; {step}; write [9]" for step in steps))
    source = f"""
        read [8]; [8] = [8] + table; goto [0]; data 0
        table: data {" ".join(f"phase{phase}" for phase in range(10))}
        {"; ".join(f"phase{phase}: {routine}; halt" for phase, routine in enumerate(routines))}
    """
    return written(assemble(source))


def listing(program: Program, part: int) -> Iterator[str]:
    """Of one amplifier, with the part's lowest phase and a signal that stays 0."""
    return transcript(program, [5 * (part - 1), *[0] * len(program)])
