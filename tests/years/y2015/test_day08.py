import json
from ast import literal_eval

import twostars
from tests.support import Trial

TRIAL = Trial(
    lambda literals: sum(len(literal) - len(literal_eval(literal)) for literal in literals),
    lambda literals: sum(len(json.dumps(literal)) - len(literal) for literal in literals),
)


def test_a_lone_string_keeps_its_quotes():
    assert [twostars.solve("2015/8", part, r'"p\x41"') for part in (1, 2)] == ["5", "5"]
