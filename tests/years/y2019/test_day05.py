from tests.support import Trial
from tests.years.y2019.plain import Plain
from twostars import catalog
from twostars.check import explaining


def code(program, system):
    return Plain(program).run(system)[-1]


TRIAL = Trial(code, code)


def test_2019_05_a_failing_input_is_shown_disassembled():
    steps = explaining.working(catalog.find("2019/5"), 1, "3,9,1001,9,-4,9,4,9,99,0\n")
    assert [step["caption"] for step in steps[:2]] == [
        "At 0, 3,9 means “read [9]”, where the input is 1.",
        "At 2, 1001,9,-4,9 means “[9] = [9] + -4”, where [9] is 1.",
    ]
    assert [step["step"] for step in steps] == [1, 2, 3, 4, 5] and "-3" in steps[-1]["caption"]
