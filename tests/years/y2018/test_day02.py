import pytest

from twostars import InputError, NoAnswer, TooLarge, solve

ID = "2018/2"


def test_counts_must_be_exact_and_an_id_counts_once():
    assert solve(ID, 1, "ppqqrs\nttttuv\nwwwxxx\nyyyzzk") == "4"


@pytest.mark.parametrize(
    ("text", "common"),
    [
        ("akkm\nmzzz\nzkkm", "kkm"),
        ("toot\ntoot\ntooo", "too"),
        ("cat\ncot\ncut", "ct"),
    ],
)
def test_common_letters(text, common):
    assert solve(ID, 2, text) == common


@pytest.mark.parametrize("text", ["abc\nabc", "abc\nbcd", "cat\ncot\ndog\ndig", "a\nb", "abc"])
def test_no_pair_or_several(text):
    with pytest.raises(NoAnswer):
        solve(ID, 2, text)


def test_the_id_of_odd_length_is_named():
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, "ab\nabc\nabd")
    assert refusal.value.line == 1


def test_long_ids_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, f"{'a' * 301}\n{'b' * 301}")
