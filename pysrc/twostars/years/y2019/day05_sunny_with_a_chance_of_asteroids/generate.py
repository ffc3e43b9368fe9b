"""A row of tests of one instruction each. Part 1's have no jump and no comparison."""

from collections.abc import Iterator
from random import Random

from ..intcode.assembler import assemble
from ..intcode.core import IMMEDIATE, POSITION
from ..intcode.disassembler import transcript
from ..intcode.probes import Probe, probe
from ..intcode.reading import Program, written
from .meta import META

EARLY, LATE = ("+", "*"), ("<", "==", "if", "unless")
LONG = 20  # tests, from which on the input lies where real programs keep it
MOST_EARLY = 10  # tests: they have to fit below that address


def generate(rng: Random, size: int, rare: bool) -> str:
    def tests(name: str, verbs: tuple[str, ...], count: int) -> list[Probe]:
        modes = POSITION, IMMEDIATE
        return [probe(rng, f"{name}{n}", rng.choice(verbs), modes, 999) for n in range(count)]

    count = min(MOST_EARLY, (size + 1) // 2)
    early, late = tests("early", EARLY, count), tests("late", LATE, max(1, size - count))
    # The input is added to the 1100, which makes it a sum for part 1 and a jump for part 2.
    source = f"""
        read [system]; [6] = [system] + [6]; data 1100 1 second system
        {"write 0" if count > 1 else ""}; {_run(early, "write _off" if count > 1 else "")}
        {"at 225" if size >= LONG else ""}; system: data 0
        second: {_run(late, "code = code + _off")}
        {"; ".join(test.data for test in early + late)}
        total: data {rng.randint(10**7, 2 * 10**7)}
    """
    return written(assemble(source.replace("code", "[total]")))


def _run(tests: list[Probe], judged: str) -> str:
    """All but the last test are `judged` by how far off they are. The last goes into the code."""
    *others, final = tests
    steps = [f"{t.source}; _off = {t.result} + {-t.expected}; {judged}" for t in others]
    return "\n".join([*steps, final.source, f"code = code + {final.result}; write code; halt"])


def listing(program: Program, part: int) -> Iterator[str]:
    return transcript(program, [*META.defaults(part).values()])
