from random import Random

import pytest

from tests.years.y2018.wrist import run
from twostars import NoAnswer, TooLarge, generate, solve
from twostars.years.y2018.device.instructions import OPERATIONS
from twostars.years.y2018.device.loops import DIVISOR_SUM, divisors
from twostars.years.y2018.device.patterns import fill

ID = "2018/19"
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


def test_a_pointer_in_register_0_keeps_the_last_address():
    assert solve(ID, 2, "#ip 0\nseti 4 0 1\nseti 4 0 2\nseti 4 0 3") == "2"


def test_a_jump_below_zero_halts():
    assert solve(ID, 1, "#ip 1\nseti 8 0 0\nseti -2 0 1\nseti 9 0 0") == "8"


def test_numbers_pass_64_bits():
    assert solve(ID, 1, "#ip 1\nseti 3 0 0\n" + "mulr 0 0 0\n" * 7) == str(3**128)


def test_a_circle_has_no_answer():
    with pytest.raises(NoAnswer, match="never halts"):
        solve(ID, 1, "#ip 1\nseti 0 0 0\nseti 0 0 1")


def test_endless_squaring_is_refused():
    with pytest.raises(TooLarge, match="bits"):
        solve(ID, 1, "#ip 1\nseti 2 0 0\nmulr 0 0 0\nseti 0 0 1")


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
