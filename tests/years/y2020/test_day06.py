import pytest

from tests.support import Trial
from twostars import solve

ID = "2020/6"

TRIAL = Trial()


@pytest.mark.parametrize("approach", ["counting", "sets"])
def test_one_person_saying_yes_twice_is_not_two_people(approach):
    assert solve(ID, 2, "qqr\nr\n", approach=approach) == "1"
