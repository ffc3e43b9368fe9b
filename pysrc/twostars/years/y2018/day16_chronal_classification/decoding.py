"""What the samples say of the opcodes. If they leave a choice, the program is run each way."""

from collections.abc import Iterator
from functools import lru_cache

from twostars.errors import NoAnswer
from twostars.lib.matching import viable
from twostars.progress import report
from twostars.years.y2018.device.instructions import OPERATIONS, execute, reads

from .meta import WORK

Four = tuple[int, ...]
Sample = tuple[Four, Four, Four]  # the registers before, the instruction, the registers after
Options = dict[int, list[str]]  # the operations that each opcode may stand for
REGISTERS = range(4)
CHOICE = 200  # the work of settling one opcode, in instructions


def fitting(sample: Sample) -> frozenset[str]:
    before, (_, a, b, c), after = sample
    if before[:c] != after[:c] or before[c + 1 :] != after[c + 1 :]:
        return frozenset()
    in_a, in_b = before[a] if 0 <= a < 4 else None, before[b] if 0 <= b < 4 else None
    return giving(after[c], a, b, in_a, in_b)


@lru_cache(maxsize=1_024)  # the numbers are small, so the same questions come again and again
def giving(result: int, a: int, b: int, in_a: int | None, in_b: int | None) -> frozenset[str]:
    return frozenset(
        name
        for name, (function, _, a_is_register, b_is_register) in OPERATIONS.items()
        if (x := in_a if a_is_register else a) is not None
        and (y := in_b if b_is_register else b) is not None
        and function(x, y) == result
    )


def narrowed(samples: list[Sample]) -> Options:
    left = {opcode: set(OPERATIONS) for opcode in range(16)}
    for sample in samples:
        opcode = sample[1][0]
        left[opcode] &= fitting(sample)
        if not left[opcode]:
            raise NoAnswer(f"No operation fits every sample of opcode {opcode}.")
    if not (options := viable({opcode: sorted(names) for opcode, names in left.items()})):
        raise NoAnswer("The samples leave no way to give each opcode an operation of its own.")
    return options


def results(program: list[Four], options: Options) -> Iterator[int]:
    """Each different value left in register 0. A run forks at an opcode that is still open."""
    forks, work, seen = [(0, [0] * len(REGISTERS), options)], 0, set()
    while forks:
        start, registers, options = forks.pop()
        for index in range(start, len(program)):
            opcode, a, b, c = program[index]
            if len(names := options[opcode]) > 1:
                choices = (viable(options | {opcode: [name]}) for name in names)
                forks += [(index, list(registers), chosen) for chosen in choices if chosen]
                work += CHOICE * len(names)
                break
            if not (0 <= a < 4 and 0 <= b < 4) and not can_run(names[0], a, b):
                break
            execute(names[0], a, b, c, registers)
        else:
            if registers[0] not in seen:
                seen.add(registers[0])
                yield registers[0]
        if forks:
            if (work := work + index - start) > WORK.most:
                raise WORK.error()
            report(work, WORK.most)


def can_run(name: str, a: int, b: int) -> bool:
    return all(register in REGISTERS for register in reads(name, a, b))
