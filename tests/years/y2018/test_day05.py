import pytest

from twostars import InputError, solve

ID = "2018/5"


@pytest.mark.parametrize(
    ("polymer", "whole", "best"),
    [("q", 1, 0), ("qq", 2, 0), ("qQq", 1, 0), ("xyzYX", 5, 0), ("kzmZzMzKp", 5, 1), ("Zz", 0, 0)],
)
def test_short_polymers(polymer, whole, best):
    assert (solve(ID, 1, polymer), solve(ID, 2, polymer)) == (str(whole), str(best))


def test_a_collapse_from_the_middle_of_a_long_polymer():
    polymer = "ab" * 20_000 + "c" + "BA" * 20_000
    assert (solve(ID, 1, polymer), solve(ID, 2, polymer)) == ("80001", "0")


@pytest.mark.parametrize(("text", "line"), [("ab[{", 1), ("abé", 1), ("ab BA", 1), ("aB\nbA", 2)])
def test_only_one_line_of_letters(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line
