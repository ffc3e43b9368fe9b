import pytest

from tests.support import Trial
from twostars import NoAnswer, generate, solve
from twostars.errors import Unsuited
from twostars.years.y2020.day05_binary_boarding.generate import rarity, shrinks

ID = "2020/5"

TRIAL = Trial()


def passes(*seats):
    rows, columns = str.maketrans("01", "FB"), str.maketrans("01", "LR")
    return "\n".join(
        f"{s // 8:07b}".translate(rows) + f"{s % 8:03b}".translate(columns) for s in seats
    )


@pytest.mark.parametrize("approach", ["halving", "sort", "set"])
def test_repeats_and_wider_gaps_do_not_hide_the_seat(approach):
    assert solve(ID, 2, passes(3, 7, 7, 9, 40), approach=approach) == "8"
    with pytest.raises(NoAnswer, match="2 free seats"):
        solve(ID, 2, passes(7, 9, 11), approach=approach)


@pytest.mark.parametrize("approach", ["xor", "sum"])
@pytest.mark.parametrize("seats", [(3, 7, 9), (4, 4, 7), (4, 5)])
def test_the_cancelling_approaches_need_exactly_one_gap(approach, seats):
    with pytest.raises(Unsuited):
        solve(ID, 2, passes(*seats), approach=approach)


def test_shrinking_opens_no_gap():
    smaller = [rarity(less.split()) for less in shrinks(generate(ID))]
    assert smaller.count(None) > len(smaller) // 2
