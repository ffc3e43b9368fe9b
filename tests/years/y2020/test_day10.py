import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, generate, solve
from twostars.errors import Unsuited
from twostars.years.y2020.day10_adapter_array.generate import shrinks

ID = "2020/10"

TRIAL = Trial()


@pytest.mark.parametrize("approach", ["recursion", "memo", None])
def test_gaps_of_2_are_counted_and_a_broken_chain_has_no_arrangement(approach):
    assert solve(ID, 2, "2 3 5 6", approach=approach) == "5"
    assert solve(ID, 2, "1 2 6", approach=approach) == "0"
    with pytest.raises(NoAnswer):
        solve(ID, 1, "1 2 6", approach=approach)


def test_tribonacci_runs_refuse_a_gap_of_2():
    with pytest.raises(Unsuited):
        solve(ID, 2, "2 3 5 6", approach="tribonacci-runs")


def test_a_long_run_needs_no_deep_recursion():
    text = " ".join(map(str, range(1, 3_000)))
    answers = {solve(ID, 2, text, approach=name) for name in ("memo", "tribonacci-runs", None)}
    assert [len(answer) for answer in answers] == [794]
    with pytest.raises(TooLarge):
        solve(ID, 2, text, approach="recursion")


def test_part_2_refuses_a_huge_bag():
    with pytest.raises(TooLarge):
        solve(ID, 2, " ".join(map(str, range(1, 100_002))))


def test_shrinking_keeps_the_chain_whole():
    text = generate(ID, size=12)
    smaller = list(shrinks(text))
    assert smaller
    assert all(len(less) < len(text) and solve(ID, 2, less) != "0" for less in smaller)
