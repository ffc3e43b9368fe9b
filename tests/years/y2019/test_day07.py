from itertools import permutations

from tests.support import Trial
from tests.years.y2019.plain import Plain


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
