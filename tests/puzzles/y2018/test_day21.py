from random import Random

import pytest

from tests.support import read
from twostars import NoAnswer, TooLarge, catalog, generate, solve

ID = "2018/21"


def by_trying(text, values, most):
    """Both answers, from a run for each starting value."""
    program, halts = read(catalog.find(ID), text).data, []
    for value in range(values):
        registers, steps = program.start(value), 0
        while steps < most and not program.halted(registers):
            program.step(registers)
            steps += 1
        if steps < most:
            halts.append((steps, value))
    return [str(pick(halts, key=lambda halt: halt[0])[1]) for pick in (min, max) if halts]


def test_the_hash_agrees_with_trying_each_value():
    text = generate(ID, size=3, seed=5)
    assert [solve(ID, part, text) for part in (1, 2)] == by_trying(text, 8, 20_000)


def test_random_programs_that_compare_register_0():
    rng, answered = Random(3), 0
    for _ in range(150):
        pieces = ["#ip 5"]
        for _ in range(rng.randint(1, 5)):
            n = rng.randrange(7)
            tests = ["eqrr 1 0", "eqrr 0 1", "gtrr 0 1", "gtrr 1 0", f"gtri 0 {n}", f"eqir {n} 0"]
            then = [f"seti {n} 0 5", "seti 99 0 5", f"seti {n} 0 0", "addi 5 1 5"]
            pieces += [f"addi 1 {n} 1", "bani 1 7 1", f"{rng.choice([*tests, 'eqrr 0 0'])} 2"]
            pieces += ["addr 2 5 5", rng.choice(then)]
        text = "\n".join(pieces)
        if expected := by_trying(text, 10, 500):
            assert [solve(ID, part, text) for part in (1, 2)] == expected, text
            answered += 1
        else:
            with pytest.raises(NoAnswer):
                solve(ID, 1, text)
    assert answered > 100


def test_a_value_may_repeat_before_the_state_does():
    text = "#ip 5\naddi 1 1 1\nbani 1 7 1\nbani 1 6 2\neqrr 2 0 3\naddr 3 5 5\nseti -1 0 5"
    assert [solve(ID, part, text) for part in (1, 2)] == ["0", "6"]


def test_code_after_the_hash_loop_counts():
    with pytest.raises(NoAnswer):
        text = generate(ID, size=4)
        solve(ID, 1, f"{text}seti 30 0 {text[4]}")


def test_computing_with_register_0_is_refused():
    with pytest.raises(TooLarge, match="Instruction 0 computes"):
        solve(ID, 1, "#ip 5\naddi 0 1 1")
