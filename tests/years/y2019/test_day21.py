from tests.support import Trial
from tests.years.y2019.plain import Plain

NEAR = "NOT A J\nNOT B T\nOR T J\nNOT C T\nOR T J\nAND D J\n"
ONWARD = "NOT E T\nNOT T T\nOR H T\nAND T J\n"

TRIAL = Trial(
    lambda program: Plain(program).run(*f"{NEAR}WALK\n".encode())[-1],
    lambda program: Plain(program).run(*f"{NEAR}{ONWARD}RUN\n".encode())[-1],
    sizes=(1, 3),
)
