from random import Random

import pytest

from tests.support import Trial
from tests.years.y2018.wrist import run
from twostars import NoAnswer, generate, solve

ID = "2018/21"
TRIAL = Trial(sizes=(3, 4, 6), compiled="compiled-interpreter")


def by_trying(text, values, most):
    """Both answers, from a run for each starting value."""
    halts = [(end[0], value) for value in range(values) if (end := run(text, value, most))]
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


def test_code_after_the_hash_loop_counts():
    with pytest.raises(NoAnswer):
        text = generate(ID, size=4)
        solve(ID, 1, f"{text}seti 30 0 {text[4]}")


def test_random_programs_that_compute_with_register_0():
    """Values above 12 go round in a circle at once, so that trying the rest tries them all."""
    rng, answers = Random(6), set()
    for _ in range(300):
        pieces = ["#ip 5", "gtri 0 12 4", "addr 4 5 5", "addi 5 1 5", "seti 2 0 5"]
        for _ in range(rng.randint(1, 4)):
            for _ in range(2):
                name = rng.choice(["addr", "addi", "muli", "muli", "setr", "mulr", "bani", "borr"])
                b = rng.randint(-3, 5) if name[3] == "i" else rng.randrange(3)
                pieces += [f"{name} {rng.randrange(2)} {b} {rng.randrange(3)}"]
            r, n = rng.randrange(3), rng.randint(-9, 12)
            tests = [
                f"gtri {r} {n}",
                f"gtir {n} {r}",
                f"eqri {r} {n}",
                f"gtrr {r} 0",
                f"eqrr 1 {r}",
            ]
            then = ["seti 99 0 5", "addi 5 -1 5", "addi 5 2 5"]
            pieces += [f"{rng.choice(tests)} 3", "addr 3 5 5", rng.choice(then)]
        text = "\n".join(pieces)
        if expected := by_trying(text, 13, 60):
            assert [solve(ID, part, text) for part in (1, 2)] == expected, text
            answers.update(expected)
        else:
            with pytest.raises(NoAnswer):
                solve(ID, 1, text)
    assert len(answers) > 8
