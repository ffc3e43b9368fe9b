from itertools import product

from tests.support import Trial
from twostars import generate
from twostars.years.y2020.day08_handheld_halting import approaches, solution
from twostars.years.y2020.day08_handheld_halting.generate import shrinks

ID = "2020/8"

TRIAL = Trial()


def test_reachability_finds_the_same_repairs_as_trying_in_every_short_program():
    instructions = [("acc", 5), *product(["jmp", "nop"], range(-2, 4))]
    broken = [p for p in map(list, product(instructions, repeat=3)) if solution.run(p)[1] != 3]
    assert len(broken) > 1_000
    for program in broken:
        assert sorted(solution.repairs(program)) == list(approaches.every_flip(program))


def test_shrinking_shortens_the_jumps_across_the_cut():
    assert "jmp +2\nacc +2\njmp -2\n" in shrinks("jmp +3\nacc +1\nacc +2\njmp -3\n")


def test_generated_faults_are_of_both_kinds():
    texts = [generate(ID, size=20, seed=seed).splitlines() for seed in range(20)]
    programs = [[(line[:3], int(line[4:])) for line in text] for text in texts]
    assert {p[line][0] for p in programs for line, _ in solution.repairs(p)} == {"jmp", "nop"}
