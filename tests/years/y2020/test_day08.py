from itertools import product

import pytest

from twostars import NoAnswer, generate, solve
from twostars.years.y2020.day08_handheld_halting import approaches, solution
from twostars.years.y2020.day08_handheld_halting.generate import shrinks

ID = "2020/8"


def outcome(part, code):
    return solve(ID, part, code.replace("; ", "\n"))


def test_reachability_finds_the_same_repairs_as_trying_in_every_short_program():
    instructions = [("acc", 5), *product(["jmp", "nop"], range(-2, 4))]
    broken = [p for p in map(list, product(instructions, repeat=3)) if solution.run(p)[1] != 3]
    assert len(broken) > 1_000
    for program in broken:
        assert sorted(solution.repairs(program)) == list(approaches.every_flip(program))


@pytest.mark.parametrize(
    ("part", "code", "reason"),
    [
        (1, "acc +1; nop +0", "ends before"),
        (1, "acc +1; jmp -2", "outside"),
        (2, "acc +1; nop +0", "nothing to repair"),
        (2, "nop +3; acc +1; jmp -1", "different values"),
    ],
)
def test_no_answer_is_explained(part, code, reason):
    with pytest.raises(NoAnswer, match=reason):
        outcome(part, code)


def test_repairs_that_agree_are_one_answer():
    assert outcome(2, "acc +7; nop +2; jmp -1") == "7"


def test_a_crash_can_be_repaired_too():
    assert outcome(2, f"ACC 3; jmp-{10**30}; acc - 1") == "2"


def test_shrinking_shortens_the_jumps_across_the_cut():
    assert "jmp +2\nacc +2\njmp -2\n" in shrinks("jmp +3\nacc +1\nacc +2\njmp -3\n")


def test_generated_faults_are_of_both_kinds():
    texts = [generate(ID, size=20, seed=seed).splitlines() for seed in range(20)]
    programs = [[(line[:3], int(line[4:])) for line in text] for text in texts]
    assert {p[line][0] for p in programs for line, _ in solution.repairs(p)} == {"jmp", "nop"}
