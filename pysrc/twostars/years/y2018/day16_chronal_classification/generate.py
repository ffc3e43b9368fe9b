"""Samples that settle every opcode, though only by elimination, and a program of small numbers."""

from collections.abc import Iterator
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.matching import viable
from twostars.years.y2018.device.instructions import OPERATIONS, execute

from .decoding import Four, Sample, fitting, narrowed
from .solution import Manual

_LARGEST = 1_000  # that the program makes


def generate(rng: Random, size: int, rare: bool) -> str:
    names = rng.sample(list(OPERATIONS), 16)
    samples, left = _settling(rng, names)
    drawn = [_sample(rng, names, i % 16, 9 if rare else 3) for i in range(size)]
    # As in real inputs, further samples tell nothing new.
    more = [sample for sample in drawn if rare or left[sample[1][0]] <= fitting(sample)]
    samples += rng.choices(samples + more, k=max(0, size - len(samples)))
    rng.shuffle(samples)
    return _written(samples, _program(rng, names, size * 9 // 8 if size > 100 else size // 3))


def _sample(rng: Random, names: list[str], opcode: int, largest: int = 3) -> Sample:
    """Like the real ones, it leaves every register at `largest` or less."""
    while True:
        before = rng.choices(range(largest + 1), k=4)
        a, b, c = rng.choices(range(4), k=3)
        execute(names[opcode], a, b, c, after := list(before))
        if after[c] <= largest:
            return tuple(before), (opcode, a, b, c), tuple(after)


def _settling(rng: Random, names: list[str]) -> tuple[list[Sample], dict[int, frozenset[str]]]:
    """A few samples that leave one way to match opcodes with operations, and what fits each."""
    samples: list[Sample] = []
    left = {opcode: frozenset(names) for opcode in range(16)}
    unsettled = list(left)
    while unsettled:
        for opcode in unsettled[: 16 if not samples else 1]:
            drawn = [_sample(rng, names, opcode) for _ in range(2)]
            fits = [left[opcode] & fitting(sample) for sample in drawn]
            best = min(fits, key=len)
            if best != left[opcode]:
                left[opcode] = best
                samples.append(drawn[fits.index(best)])
        unsettled = [opcode for opcode, ways in (viable(left) or {}).items() if len(ways) > 1]
        rng.shuffle(unsettled)
    return samples, left


def _program(rng: Random, names: list[str], length: int) -> list[Four]:
    """A running total in one register, moved now and then, so that the result is seldom small."""
    program: list[Four] = []
    registers, total = [0] * 4, rng.randrange(4)
    while len(program) < length:
        spare = rng.choice([register for register in range(4) if register != total])
        name, a, b = rng.choice(names), rng.randrange(4), rng.randrange(4)
        steps = [(name, a, b, spare)]
        execute(name, a, b, spare, trial := list(registers))
        if trial[spare] > max(9, _LARGEST - registers[total]) or trial[spare] > 20:
            continue
        if rng.random() < 0.3:
            steps.append(("addr", total, spare, total := rng.choice([total, spare])))
        for name, a, b, c in steps:
            execute(name, a, b, c, registers)
            program.append((names.index(name), a, b, c))
    return [*program, (names.index("setr"), total, rng.randrange(4), 0)]


def _written(samples: list[Sample], program: list[Four]) -> str:
    blocks = [
        f"Before: {list(before)}\n{' '.join(map(str, instruction))}\nAfter:  {list(after)}\n\n"
        for before, instruction, after in samples
    ]
    return "".join([*blocks, "\n\n", *(" ".join(map(str, line)) + "\n" for line in program)])


def rarity(manual: Manual) -> str | None:
    given = [numbers for before, step, _ in manual.samples for numbers in (before, step[1:])]
    if any(not 0 <= n <= 3 for row in (*given, *(s[1:] for s in manual.program)) for n in row):
        return "a register or an input outside 0 to 3"
    if not manual.program:
        return "no program"
    try:
        options = narrowed(manual.samples)
    except NoAnswer:
        return "samples that contradict each other"
    sampled = {instruction[0] for _, instruction, _ in manual.samples}
    if len(sampled) < 16 or any(len(names) > 1 for names in options.values()):
        return "too few samples to settle every opcode"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Drop whole samples or instructions, and keep the blank lines that scripts split at."""
    head, _, tail = text.partition("\n\n\n\n")
    sections = [head.split("\n\n"), tail.splitlines()]
    for which, items in enumerate(sections):
        size = len(items) // 2
        while size:
            for start in range(0, len(items), size):
                kept = list(sections)
                kept[which] = items[:start] + items[start + size :]
                yield "\n\n".join(kept[0]) + "\n\n\n\n" + "\n".join(kept[1]) + "\n"
            size //= 2
