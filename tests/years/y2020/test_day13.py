import pytest

from twostars import InputError, NoAnswer, TooLarge, solve
from twostars.errors import Unsuited

ID = "2020/13"


def test_a_tie_has_no_answer():
    with pytest.raises(NoAnswer, match="tie"):
        solve(ID, 1, "14\n3,5")


@pytest.mark.parametrize(("text", "answer"), [("15\n3,5", "0"), ("13\n5,x,5", "10")])
def test_a_tie_with_one_value_is_an_answer(text, answer):
    assert solve(ID, 1, text) == answer


def test_part_1_needs_a_timestamp():
    with pytest.raises(NoAnswer, match="timestamp"):
        solve(ID, 1, "3,x,5")


@pytest.mark.parametrize("approach", ["trial", "sieve", "chinese-remainder"])
def test_shared_factors_agree_or_clash(approach):
    assert solve(ID, 2, "4,x,6,1", approach=approach) == "4"
    with pytest.raises(NoAnswer):
        solve(ID, 2, "6,x,9", approach=approach)


def test_the_textbook_formula_declines_shared_factors():
    with pytest.raises(Unsuited):
        solve(ID, 2, "4,x,6", approach="sum-of-inverses")


@pytest.mark.parametrize("part", [1, 2])
def test_no_buses_have_no_answer(part):
    with pytest.raises(NoAnswer):
        solve(ID, part, "9\nx,x")


@pytest.mark.parametrize("text", ["9\n3,0", "9\n3,,5", "9\n3,-5", "9\n3,y", "3,5\n7,11", "9\n3 5"])
def test_a_bad_list_is_named(text):
    with pytest.raises(InputError) as refusal:
        solve(ID, 2, text)
    assert refusal.value.line == 2


@pytest.mark.parametrize("text", ["8 3,x,7", "8\n3, X, 7,"])
def test_retyped_forms(text):
    assert (solve(ID, 1, text), solve(ID, 2, text)) == ("3", "12")


def test_too_many_buses_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, "1," * 10_001)
