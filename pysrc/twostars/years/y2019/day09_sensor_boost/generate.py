"""A row of tests of one instruction each, mostly in relative mode; part 2 then recurses."""

from collections.abc import Iterator
from random import Random

from ..intcode.assembler import assemble
from ..intcode.core import IMMEDIATE, POSITION, RELATIVE
from ..intcode.disassembler import transcript
from ..intcode.probes import probe
from ..intcode.reading import Program, written
from .meta import META

VERBS = "+", "*", "<", "==", "if", "unless"
MODES = POSITION, IMMEDIATE, RELATIVE, RELATIVE
LONG, DEEPEST = 10, 22  # tests from which on there is a recursion, and its depth at most
RECURSION = """
    branch: if [base-2] < 2 goto leaf
    [base+0] = [base-2] + -1; base 1; call branch
    [base-1] = [base-3] + -2; call branch; base -1
    leaf: [total] = [total] + [base-2]; return
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    long = size >= LONG
    tests = [probe(rng, f"t{n}", rng.choice(VERBS), MODES, 99_999) for n in range(size)]
    given = rng.choice(["given", "[base+5]"])
    steps = [f"base {rng.randint(2, 30)}", f"read {given}", f"mode = {given}"]
    for test in tests:
        steps += test.source, f"[total] = [total] + {test.result}"
        if size > 2:
            steps.append(rng.choice(["base 7", "base [step]", "[base+0] = 3; base [base+0]", ""]))
    if long:
        depth = min(DEEPEST, size // 2)
        steps.append(f"unless mode == 2 goto done; [base+0] = {depth}; base 1; call branch")
    source = f"""
        {"square = 34463338 * 34463338" if long else ""}
        base end; {"; ".join(steps)}
        done: [total] = [total] + mode; write [total]; halt
        {RECURSION if long else ""}
        {"; ".join(test.data for test in tests)}
        total: data {rng.randint(10**12, 2 * 10**12)}; step: data 4
    """
    return written(assemble(source))


def listing(program: Program, part: int) -> Iterator[str]:
    return transcript(program, [*META.defaults(part).values()])
