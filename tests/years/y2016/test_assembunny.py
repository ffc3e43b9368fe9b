from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.years.y2016.bunny import run
from twostars.years.y2016.assembunny.language import Instruction
from twostars.years.y2016.assembunny.loops import Adding, Dividing, Endless, Multiplying
from twostars.years.y2016.assembunny.machine import Machine

LOOPS = {
    Adding: "inc a; dec b; jnz 0 0; dec b; jnz b -4",
    Multiplying: "inc a; cpy b c; inc a; dec c; jnz c -2; dec d; jnz d -6",
    Dividing: "cpy d c; jnz b 2; jnz 1 6; dec b; dec c; jnz c -4; inc a; jnz 1 -7",
}
MOST = 1_500


def varied(rng, source):
    """With its registers renamed, and a few operands or instructions changed."""
    names = dict(zip("abcd", rng.sample("abcd", 4)))
    lines = map(str.split, source.split(";"))
    code = [Instruction(name, *(names.get(w) or int(w) for w in words)) for name, *words in lines]
    for _ in range(rng.randrange(3)):
        at, other = rng.randrange(len(code)), rng.choice([*"abcdabcd", -2, 0, 1, 3])
        old = code[at]
        second = old if old.y is None else old._replace(y=other)
        code[at] = rng.choice([old.toggled(), old._replace(x=other), second])
    return (*[Instruction("tgl", rng.randint(0, 8))] * (rng.random() < 0.2), *code)


@pytest.mark.parametrize("kind", LOOPS)
def test_a_leap_does_what_the_instructions_do(kind):
    rng, leaps = Random(0), Counter()
    for _ in range(700):
        program = varied(rng, LOOPS[kind])
        start = {name: rng.randint(-2, 8) for name in "abcd"}
        registers, _, done = run(program, MOST, **start)
        machine = Machine(program, **start)
        try:
            leaps.update(map(type, islice(machine.steps(), MOST)))
        except Endless:
            assert done is None, (program, start)
        else:
            assert machine.done >= MOST or done is not None
            assert done is None or (machine.registers, machine.done) == (registers, done)
    assert leaps[kind] > 50
