import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve
from twostars.errors import Unsuited

ID = "2020/9"

TRIAL = Trial()
every_approach = pytest.mark.parametrize(
    "approach", ["nested-loops", "ring-buffer", "sorted-window", "counted-window"]
)


def answer(part, text, preamble, approach=None):
    return solve(ID, part, text, approach=approach, params={"preamble": preamble})


@every_approach
def test_a_pair_needs_two_different_values(approach):
    assert answer(1, "4 4 9 8", 3, approach) == "8"


@every_approach
def test_a_value_stays_until_its_last_copy_has_left_the_window(approach):
    assert answer(1, "4 1 4 5 9 10", 3, approach) == "10"


@every_approach
def test_runs_are_one_answer_only_if_they_agree(approach):
    assert answer(2, "1 2 4 7 4 2 1", 3, approach) == "5"
    with pytest.raises(NoAnswer, match="different answers"):
        answer(2, "1 2 4 7 5 2", 3, approach)


def test_a_run_may_hold_negative_numbers():
    assert answer(2, "20 -9 -4 7", 3) == answer(2, "20 -9 -4 7", 3, "nested-loops") == "11"
    with pytest.raises(Unsuited):
        answer(2, "20 -9 -4 7", 3, "sorted-window")


def test_a_flood_of_matching_runs_is_refused():
    with pytest.raises(TooLarge):
        answer(2, "0\n" * 2_000, 2)


@pytest.mark.parametrize("text", ["100 200 400 777", "100 200 400 700 500 200"])
def test_an_error_of_part_2_keeps_the_answer_to_part_1_secret(text):
    with pytest.raises(NoAnswer) as refusal:
        answer(2, text, 3)
    assert answer(1, text, 3) not in str(refusal.value)
