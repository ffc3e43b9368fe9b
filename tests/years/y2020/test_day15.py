import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.years.y2020.day15_rambunctious_recitation import recital

ID = "2020/15"
TRIAL = Trial(
    params=lambda rng, part: {"turns": rng.choice([rng.randint(1, 30), rng.randint(30, 3_000)])},
    long=[2],
)


def by_dict(text, turns):
    return solve(ID, 1, text, params={"turns": turns}, approach="dict")


@pytest.mark.parametrize("text", ["4,4", "9,0,9,9", f"{10**30},1,{10**30}", "3,2,1,5,4", "5"])
def test_the_turns_around_the_end_of_the_starters(text):
    for turns in range(1, 10):
        assert solve(ID, 1, text, params={"turns": turns}) == by_dict(text, turns)


def test_a_game_long_enough_for_the_bitset():
    text = f"0,{recital.SMALL},{recital.SMALL + 77},5"
    assert solve(ID, 2, text, params={"turns": 400_000}) == by_dict(text, 400_000)


def test_too_many_starters_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, ",".join("1" * 10_001))
