import pytest

from twostars import InputError, NoAnswer, solve

ID = "2020/25"
MODULUS = 20_201_227


@pytest.mark.parametrize("loops", [0, 1, 25, 26, 4_494, 4_495, 4_520, 4_521, MODULUS - 2])
def test_loop_sizes_at_the_ends_of_a_stride(loops):
    text = f"{pow(7, loops, MODULUS)}\n{pow(7, 1_234, MODULUS)}"
    assert solve(ID, 1, text) == str(pow(7, loops * 1_234, MODULUS))


@pytest.mark.parametrize("text", ["0\n7", "7\n0", f"7\n{MODULUS + 7}"])
def test_a_key_that_no_loop_size_gives_has_no_answer(text):
    with pytest.raises(NoAnswer):
        solve(ID, 1, text)


@pytest.mark.parametrize("approach", [None, "trial", "table-of-powers"])
def test_another_subject_and_a_modulus_that_shares_a_factor_with_it(approach):
    params = {"subject": 6, "modulus": 1_000}
    assert solve(ID, 1, "216 776", approach=approach, params=params) == str(6**15 % 1_000)
    with pytest.raises(NoAnswer):
        solve(ID, 1, "216 777", approach=approach, params=params)


@pytest.mark.parametrize(("text", "line"), [("1\n2\n3", 3), ("1 2 3", 1), ("1\n-2", 2)])
def test_there_are_two_keys(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line
