import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, catalog, solve
from twostars.errors import Unsuited
from twostars.services import solving

ID = "2020/1"

TRIAL = Trial()
every_approach = pytest.mark.parametrize(
    "approach", ["nested-loops", "binary-search", "bitset", None]
)


@every_approach
def test_a_report_may_have_a_triple_and_no_pair(approach):
    assert solve(ID, 2, "1 9 1009 1010 2000", approach=approach) == "1019090"
    with pytest.raises(NoAnswer, match="No two entries"):
        solve(ID, 1, "1 9 1009 1010 2000", approach=approach)


@every_approach
def test_a_value_is_used_as_often_as_it_is_listed(approach):
    assert solve(ID, 2, "4 4 4", approach=approach, params={"target": 12}) == "64"
    with pytest.raises(NoAnswer):
        solve(ID, 2, "4 4 9", approach=approach, params={"target": 12})


@every_approach
def test_groups_are_one_answer_only_if_their_products_agree(approach):
    assert solve(ID, 2, "1 6 6 2 2 9", approach=approach, params={"target": 13}) == "36"
    with pytest.raises(NoAnswer, match="products differ"):
        solve(ID, 1, "20 2000 30 1990", approach=approach)


def test_entries_may_be_negative_and_long():
    text = f"{-(10**30)} {10**30 + 2020} 5"
    assert solve(ID, 1, text) == str(-(10**30) * (10**30 + 2020))
    with pytest.raises(Unsuited):
        solve(ID, 1, text, approach="bitset")


def test_part_2_refuses_a_huge_report():
    with pytest.raises(TooLarge):
        solve(ID, 2, "7\n" * 10_001)


def test_only_rare_reports_tempt_a_script_to_reuse_an_entry():
    def tempting(rare):
        texts = [solving.generated(catalog.find(ID), 10, seed, rare) for seed in range(40)]
        reports = [{*map(int, text.split())} for text in texts]
        twice = [any(2020 - 2 * entry in report for entry in report) for report in reports]
        return sum(1010 in report for report in reports), sum(twice)

    assert min(tempting(rare=True)) >= 8
    assert tempting(rare=False) == (0, 0)
