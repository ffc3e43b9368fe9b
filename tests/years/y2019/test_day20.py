import twostars
from tests.support import Trial

TRIAL = Trial(sizes=[4, 5, 7])


def test_the_first_row_may_have_lost_its_indent():
    text = twostars.generate("2019/20", size=7)
    assert twostars.solve("2019/20", 2, text.strip()) == twostars.solve("2019/20", 2, text)
