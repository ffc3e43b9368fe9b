from itertools import permutations

from tests.support import Trial
from tests.years.y2019.plain import Plain
from twostars import catalog
from twostars.check.specimens import Specimens
from twostars.check.suspects import mistakes
from twostars.services.solving import generated


def signal(program, phases):
    machines, passed = [Plain(program) for _ in phases], [0]
    for machine, phase in zip(machines, phases):
        machine.run(phase)
    while not machines[-1].halted:
        for machine in machines:
            passed = machine.run(*passed)
    return passed[-1]


TRIAL = Trial(
    lambda program: max(signal(program, phases) for phases in permutations(range(5))),
    lambda program: max(signal(program, phases) for phases in permutations(range(5, 10))),
    sizes=(1, 3),
)


def test_2019_07_a_program_that_shows_a_mistake_is_left_whole():
    puzzle = catalog.find("2019/7")
    for suspect in mistakes(puzzle, 1):
        text = Specimens(puzzle, 1).showing(suspect).case.text
        assert text in {generated(puzzle, size, seed) for size in (1, 2, 3) for seed in range(12)}
