from random import Random

import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve

ID = "2018/1"
TRIAL = Trial()


def outcome(text, approach):
    try:
        return solve(ID, 2, text, approach=approach)
    except NoAnswer:
        return None


def test_a_repeat_too_far_off_to_walk_to():
    text = f"+{10**30}\n-{10**30 - 1}"
    assert solve(ID, 2, text) == str(10**30)
    with pytest.raises(TooLarge):
        solve(ID, 2, text, approach="seen-set")


def test_any_short_list_agrees_with_the_walk():
    rng = Random(1)
    for _ in range(500):
        text = "\n".join(f"{rng.randint(-9, 9):+}" for _ in range(rng.randint(1, 6)))
        assert outcome(text, None) == outcome(text, "seen-set"), text
