from tests.support import Trial
from tests.years.y2019.plain import Plain


def result(program, noun, verb):
    machine = Plain(program, {1: noun, 2: verb})
    machine.run()
    return machine.memory[0]


def pair(program, target):
    noun = max(noun for noun in range(100) if result(program, noun, 0) <= target)
    return next(100 * noun + verb for verb in range(100) if result(program, noun, verb) == target)


TRIAL = Trial(result, pair, sizes=(4, 6))
