import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2020/18"
TRIAL = Trial()


@pytest.mark.parametrize(
    ("text", "answers"),
    [("2*3+4", ("10", "14")), ("7 × (0) + 02", ("2", "14")), ("0 * 5 + 1 * ((3))", ("3", "0"))],
)
@pytest.mark.parametrize("approach", ["rewrite", "shunting-yard", "product-of-sums"])
def test_the_two_orders(text, answers, approach):
    assert tuple(solve(ID, part, text, approach=approach) for part in (1, 2)) == answers


def test_brackets_nest_far_deeper_than_python_recurses():
    assert solve(ID, 2, "(1+" * 20_000 + "1" + ")" * 20_000) == "20001"


def test_a_line_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, "1+" * 50_000 + "1")
