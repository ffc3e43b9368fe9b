import pytest

from twostars import InputError, solve

ID = "2020/2"


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("2-3 k: kkkx", ("1", "0")),
        ("2-3 k: kkxx", ("1", "1")),
        ("1-2 k: KKxk", ("1", "0")),
        ("0-1 k: xxk", ("1", "0")),
        ("2-2 k: kk", ("1", "0")),
        ("3-1 k: kkx", ("0", "1")),
        (f"1-{10**30} k: kx", ("1", "1")),
        ("1 - 2k:kx", ("1", "1")),
        ("1-2 7: 7x", ("1", "1")),
    ],
)
def test_one_password(line, answers):
    assert (solve(ID, 1, line), solve(ID, 2, line)) == answers


@pytest.mark.parametrize("line", ["1-2 k:", "1-23: k", "1-2 kk: k", "1-2 k: k 1-2 j: j"])
def test_a_damaged_line_is_named(line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"1-2 k: kx\n{line}\n")
    assert refusal.value.line == 2
