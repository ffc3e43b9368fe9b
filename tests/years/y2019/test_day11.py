from random import Random

from tests.support import Trial
from tests.years.y2019.plain import Plain
from twostars.lib.letters import picture, spelled
from twostars.years.y2019.day11_space_police.generate import generate


def hull(program, first):
    robot, colours, at, heading = Plain(program), {}, 0, -1j
    while not robot.halted:
        colours[at], turn = robot.run(colours.get(at, first if at == 0 else 0))
        heading *= 1j if turn else -1j
        at += heading
    return colours


def letters(program):
    return spelled(picture((int(z.real), int(z.imag)) for z, c in hull(program, 1).items() if c))


TRIAL = Trial(lambda program: len(hull(program, 0)), letters, sizes=(1, 9, 60))


def test_2019_11_part_2_can_run_in_the_memory_that_part_1_leaves():
    program = [*map(int, generate(Random(0), 15, False).split(","))]
    used = Plain(program)
    used.run(*[0] * 15)
    assert used.halted
    assert letters([used.memory[at] for at in range(max(used.memory) + 1)]) == letters(program)
