import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2020/24"
TRIAL = Trial(params=lambda rng, part: {"days": rng.randint(0, 15)} if part == 2 else {})


def pair_at(path):
    return f"{path}ew\n{path}e\n"


@pytest.mark.parametrize("step", ["e", "w", "se", "sw", "ne", "nw"])
def test_groups_are_kept_apart_only_if_they_cannot_meet(step):
    for days in range(1, 5):
        for gap in range(2, 2 * days + 4):
            text, params = pair_at("") + pair_at(step * gap), {"days": days}
            expected = solve(ID, 2, text, approach="cell-by-cell", params=params)
            assert solve(ID, 2, text, params=params) == expected


def test_far_groups_need_no_floor_between_them():
    text = pair_at("") + pair_at("e" * 50_000 + "se" * 50_000)
    assert int(solve(ID, 2, text)) == 2 * int(solve(ID, 2, pair_at("")))


def test_too_much_floor_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, "e\n" + "e" * 3_000, params={"days": 2_000})
