from itertools import product
from random import Random

import pytest

import twostars
from tests.support import Trial
from twostars.years.y2021.day24_arithmetic_logic_unit.alu import (
    OPERATIONS,
    Instruction,
    may_accept,
    run,
)

TRIAL = Trial(sizes=[1, 2])
SUM = "inp w\nadd z w\n" * 14


def answers(text):
    return [twostars.solve("2021/24", part, text) for part in (1, 2)]


def test_a_program_of_another_form_is_searched():
    assert answers(SUM + "add z -24\n") == ["93111111111111", "11111111111139"]


def test_division_rounds_toward_zero():
    assert answers(SUM + "add z -24\ndiv z 3\n") == ["95111111111111", "11111111111119"]


def test_digits_that_crash_the_machine_are_not_accepted():
    assert answers("inp w\n" * 14 + "add w -5\nmod w 2\n") == ["9" * 14, "1" * 13 + "5"]


def test_a_program_may_accept_nothing():
    with pytest.raises(twostars.NoAnswer):
        answers(SUM)


def test_ranges_never_rule_out_a_program_that_accepts():
    rng, accepting = Random(0), 0
    for _ in range(150):
        program = [Instruction("inp", "y"), Instruction("inp", "z")] + [
            Instruction(rng.choice([*OPERATIONS]), rng.choice("yz"), rng.choice(["y", "z", -5, 3]))
            for _ in range(4)
        ]
        for end in filter(None, (run(program, pair) for pair in product((1, 4, 9), repeat=2))):
            accepting += 1
            assert may_accept([*program, Instruction("add", "z", -end[3])], (0, 0, 0, 0))
    assert accepting
