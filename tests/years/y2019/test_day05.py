from tests.support import Trial
from tests.years.y2019.plain import Plain


def code(program, system):
    return Plain(program).run(system)[-1]


TRIAL = Trial(code, code)
