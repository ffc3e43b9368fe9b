import pytest

from tests.support import Trial
from twostars import NoAnswer, solve

ID = "2020/25"
TRIAL = Trial(sizes=(4, 20, 300, 5_000, 12_000))
MODULUS = 20_201_227


@pytest.mark.parametrize("loops", [0, 1, 25, 26, 4_494, 4_495, 4_520, 4_521, MODULUS - 2])
def test_loop_sizes_at_the_ends_of_a_stride(loops):
    text = f"{pow(7, loops, MODULUS)}\n{pow(7, 1_234, MODULUS)}"
    assert solve(ID, 1, text) == str(pow(7, loops * 1_234, MODULUS))


@pytest.mark.parametrize("approach", [None, "trial", "table-of-powers"])
def test_another_subject_and_a_modulus_that_shares_a_factor_with_it(approach):
    params = {"subject": 6, "modulus": 1_000}
    assert solve(ID, 1, "216 776", approach=approach, params=params) == str(6**15 % 1_000)
    with pytest.raises(NoAnswer):
        solve(ID, 1, "216 777", approach=approach, params=params)
