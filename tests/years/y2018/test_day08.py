import pytest

from twostars import InputError, TooLarge, solve

ID = "2018/8"


def test_entries_that_name_no_child_count_for_nothing():
    text = "2 5 0 1 7 0 2 100 20 0 3 2 2 1"
    assert (solve(ID, 1, text), solve(ID, 2, text)) == ("135", "247")


def test_a_deep_tree_whose_value_doubles_at_every_level():
    assert solve(ID, 2, "1 2 " * 5_000 + "0 1 1" + " 1 1" * 5_000) == str(2**5_000)


@pytest.mark.parametrize("text", ["1 1 0 1\n9 1", "[1, 1, 0, 1, 9, 1]", "1,1,0,1,9,1"])
def test_wrapped_or_listed(text):
    assert solve(ID, 2, text) == "9"


@pytest.mark.parametrize(
    ("text", "line"),
    [("1", 1), ("1 1\n0 1 5", 2), ("0 1 5\n0 1\n5", 2), ("0 1 -5", 1), (f"{10**30} 1 0 0", 1)],
)
def test_numbers_that_are_not_one_tree(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


def test_too_many_numbers():
    with pytest.raises(TooLarge):
        solve(ID, 1, "0 1000000" + " 1" * 1_000_000)
