from tests.support import Trial
from twostars import solve

ID = "2018/5"
TRIAL = Trial()


def test_a_collapse_from_the_middle_of_a_long_polymer():
    polymer = "ab" * 20_000 + "c" + "BA" * 20_000
    assert (solve(ID, 1, polymer), solve(ID, 2, polymer)) == ("80001", "0")
