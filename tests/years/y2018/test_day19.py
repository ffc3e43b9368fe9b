from random import Random

import pytest

from tests.support import Trial
from tests.years.y2018.wrist import run
from twostars import generate, solve
from twostars.years.y2018.device.instructions import OPERATIONS
from twostars.years.y2018.device.loops import DIVISOR_SUM, divisors
from twostars.years.y2018.device.patterns import fill

ID = "2018/19"
TRIAL = Trial(sizes=(2, 4, 9, 16), compiled="compiled-interpreter")
NAMES = {"total": 0, "ip": 3, "factor": 5, "other": 1, "number": 2, "flag": 4}


def summing(number, first=1, loop=DIVISOR_SUM):
    return fill(f"seti {number} 0 number; seti {first} 0 factor; {loop}", NAMES, int)


@pytest.mark.parametrize(
    ("number", "first", "total"),
    [(1, 1, 1), (36, 1, 91), (36, 5, 81), (0, 1, 0), (6, -2, 12), (2**40, 1, 2**41 - 1)],
)
def test_the_sum_of_divisors(number, first, total):
    assert solve(ID, 1, summing(number, first)) == str(total)


def test_part_2_adds_to_the_1_that_register_0_starts_with():
    assert solve(ID, 2, summing(6)) == "13"


def test_a_loop_that_only_looks_alike_is_run():
    counting = DIVISOR_SUM.replace("addr factor total total", "addi total 1 total")
    steps = []
    assert solve(ID, 1, summing(1500, 1, counting), progress=lambda *s: steps.append(s)) == "24"
    assert len(steps) >= 20


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_program_agrees_with_the_device(seed):
    text = generate(ID, size=20, seed=seed)
    assert solve(ID, 1, text) == str(run(text, 0, 100_000)[1])


def test_random_programs_agree_with_the_device():
    rng, halted = Random(7), 0
    for _ in range(400):
        lines = [f"#ip {rng.randrange(6)}"]
        for name in rng.choices(list(OPERATIONS), k=rng.randint(1, 12)):
            lines.append(" ".join([name, *map(str, rng.choices(range(6), k=3))]))
        text, part = "\n".join(lines), rng.randint(1, 2)
        if end := run(text, part - 1, 20):
            assert solve(ID, part, text) == str(end[1]), text
            halted += 1
    assert halted > 200


def test_divisors():
    for number in range(1, 400):
        assert divisors(number) == [n for n in range(1, number + 1) if number % n == 0]
