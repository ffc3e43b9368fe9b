import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve
from twostars.errors import Unsuited

ID = "2020/13"

TRIAL = Trial(sizes=(2, 3, 4))


@pytest.mark.parametrize("approach", ["trial", "sieve", "chinese-remainder"])
def test_shared_factors_agree_or_clash(approach):
    assert solve(ID, 2, "4,x,6,1", approach=approach) == "4"
    with pytest.raises(NoAnswer):
        solve(ID, 2, "6,x,9", approach=approach)


def test_the_textbook_formula_declines_shared_factors():
    with pytest.raises(Unsuited):
        solve(ID, 2, "4,x,6", approach="sum-of-inverses")


def test_too_many_buses_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, "1," * 10_001)
