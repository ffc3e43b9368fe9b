from collections import Counter
from random import Random

import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.lib.numbers import is_prime
from twostars.years.y2017.tablet import loops, machine
from twostars.years.y2017.tablet.programs import assembled


def products(program):
    registers, at, count = Counter(), 0, 0
    while 0 <= at < len(program):
        name, x, y = program[at]
        a, b = (registers[o] if isinstance(o, str) else o for o in (x, y))
        if name != "jnz":
            registers[x] = {"set": b, "sub": a - b, "mul": a * b}[name]
        at += b if name == "jnz" and a else 1
        count += name == "mul"
    return count


def composites(program):
    """Reads the constants of a generated program, which would run for years."""
    low = program[0].y * program[4].y - program[5].y
    return sum(not is_prime(n) for n in range(low, low - program[7].y + 1, -program[-2].y))


TRIAL = Trial(products, composites, sizes=[4, 20])


@pytest.mark.parametrize("source", [loops.FACTOR_TEST, loops.PRIME_TEST, loops.SORTING_PASS])
def test_a_leap_leaves_what_the_loop_would(source):
    rng, program = Random(23), assembled(source)
    for _ in range(300):
        preset = {name: rng.randint(-2, 12) for name in machine.Machine(program).named()}
        preset["number"] = (
            rng.randint(max(2, preset.get("factor", 0), preset.get("other", 0)), 16) + 1
        )
        inbox = rng.choices(range(-3, 9), k=rng.randint(0, 12))
        leaping, plodding = machine.Machine(program, **preset), machine.Machine(program, **preset)
        assert 0 in leaping.loops
        plodding.loops = {}
        for each in (leaping, plodding):
            each.inbox += inbox
            each.run()
        assert leaping == plodding


@pytest.mark.parametrize("old, new", [("flag", "spare"), ("number", "9"), ("-8", "-7")])
def test_a_loop_that_only_looks_alike_is_not_leapt(old, new):
    assert not loops.recognised(assembled(loops.FACTOR_TEST.replace(old, new)))


def test_an_endless_program_is_refused(monkeypatch):
    monkeypatch.setattr(machine, "WORK", machine.WORK._replace(most=5_000))
    with pytest.raises(TooLarge):
        solve("2017/23", 1, "sub b 1\njnz 1 -1\n")
