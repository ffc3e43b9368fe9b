from tests.support import Trial
from twostars import generate, solve
from twostars.lib.assigning import every_assignment
from twostars.years.y2018.device.instructions import OPERATIONS, execute

ID = "2018/16"


def fits(name, sample):
    before, (_, a, b, c), after = sample
    execute(name, a, b, c, registers := list(before))
    return tuple(registers) == after


def count_samples(manual, *, min_operations):
    return sum(sum(fits(n, s) for n in OPERATIONS) >= min_operations for s in manual.samples)


def run_program(manual):
    options = {opcode: list(OPERATIONS) for opcode in range(16)}
    for sample in manual.samples:
        options[sample[1][0]] = [name for name in options[sample[1][0]] if fits(name, sample)]
    [meaning] = every_assignment(dict(sorted(options.items(), key=lambda item: len(item[1]))))
    registers = [0] * 4
    for opcode, a, b, c in manual.program:
        execute(meaning[opcode], a, b, c, registers)
    return registers[0]


TRIAL = Trial(count_samples, run_program, sizes=(30, 50))


def test_blank_lines_and_spaces_after_commas_are_optional():
    text = generate(ID, size=30)
    assert solve(ID, 2, text.replace("\n\n", "\n").replace(", ", ",")) == solve(ID, 2, text)
