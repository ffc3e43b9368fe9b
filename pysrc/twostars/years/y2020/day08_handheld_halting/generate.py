"""Short blocks that each end in a jump: some form the loop, some lead to the end, some never run.

One flip crosses from the first kind to the second. As in real programs, every jump stays inside,
and the last line is `jmp +1`.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from twostars.making import lines, retry
from twostars.text import Paste

from .solution import Program, parse, repairs, run


def generate(rng: Random, size: int, rare: bool) -> str:
    def attempt() -> Program:
        program = _attempt(rng, size)
        if program and rare:
            line = rng.randrange(size)
            program[line] = rng.choice([("jmp", 0), ("nop", size + 3), ("nop", -line - 1)])
        return program

    return _written(retry(attempt, lambda p: run(p)[1] < size and len(list(repairs(p))) == 1))


def _attempt(rng: Random, size: int) -> Program:
    """A program, or an empty one if the blocks fell badly."""
    cuts = [0]
    while cuts[-1] < size:
        cuts.append(min(size, cuts[-1] + rng.randint(1 if cuts[-1] else 2, 5)))
    blocks = [range(low, high) for low, high in pairwise(cuts)]
    kinds = ["loop", *rng.choices(["loop", "end", "idle"], (4, 4, 1), k=len(blocks) - 1)]
    kinds[-1] = "end"
    # Where the loop's block stands right before one of the end's, a jmp turned nop would cross.
    crossings = [i for i, pair in enumerate(pairwise(kinds)) if pair == ("loop", "end")]
    by_nop = rng.random() < 0.3
    if crossings and not by_nop:
        crossings.remove(rng.choice(crossings))
    for index in crossings:
        kinds[index or 1] = "idle"
    if kinds[0] != "loop" or kinds[-1] != "end":
        return []

    loop, end = ([b for b, k in zip(blocks, kinds) if k == kind] for kind in ("loop", "end"))
    loop[1:], end[:-1] = rng.sample(loop[1:], len(loop) - 1), rng.sample(end[:-1], len(end) - 1)
    looping = [line for block in loop for line in block]
    targets = {block[-1]: rng.choice(looping[:-1]) for block in blocks}
    for chain in (loop, [*end, range(size, size + 1)]):
        targets |= {block[-1]: following[0] for block, following in pairwise(chain)}
    program = [_line(rng, line, targets, looping) for line in range(size)]
    if by_nop:
        line = rng.choice([line for line in looping if line not in targets])
        program[line] = "nop", end[0][0] - line
    return program


def _line(rng: Random, line: int, targets: dict[int, int], looping: list[int]) -> tuple[str, int]:
    if line in targets:
        return "jmp", targets[line] - line
    if rng.random() < 0.17:
        return "nop", rng.choice(looping) - line
    return "acc", rng.randint(-19, 50)


def _written(program: Program) -> str:
    return lines(f"{operation} {argument:+}" for operation, argument in program)


def rarity(program: Program) -> str | None:
    for line, (operation, argument) in enumerate(program):
        if operation != "acc" and not 0 <= line + argument <= len(program):
            return f"a {operation} that points outside the program"
    if ("jmp", 0) in program:
        return "a jump to itself"
    return None if program[-1] == ("jmp", 1) else "a last instruction other than jmp +1"


def shrinks(text: str) -> Iterator[str]:
    """Cut out a stretch of lines, and shorten the jumps across it to match."""
    program = parse(Paste(text).text("lower"))
    span = len(program) // 2
    while span:
        for low in range(0, len(program) - span + 1, span):
            yield _written(_without(program, range(low, low + span)))
        span //= 2


def _without(program: Program, cut: range) -> Program:
    def moved(line: int) -> int:
        return min(line, max(cut.start, line - len(cut)))

    return [
        (operation, argument if operation == "acc" else moved(line + argument) - moved(line))
        for line, (operation, argument) in enumerate(program)
        if line not in cut
    ]
