from twostars.kernel import I64, kernel

from ..intcode.core import HALTED, START, STEPS, Fault, begin, note, restore, resume

PAIRS = 10_000


@kernel
def try_pairs(ram: I64, original: int, machine: int, pair: int) -> tuple[bool, int]:
    """Notes each pair's result."""
    until = begin(ram)
    while pair < PAIRS and ram[STEPS] < until:
        restore(ram, machine, original)
        ram[ram[machine + START] + 1] = pair // 100
        ram[ram[machine + START] + 2] = pair % 100
        if resume(ram, machine) != HALTED:
            raise Fault("is at an input or past an output, which this day does not have")
        note(ram, ram[ram[machine + START]])
        pair += 1
    return pair == PAIRS, pair
