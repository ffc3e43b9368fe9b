from random import Random

import pytest

from twostars import NoAnswer, TooLarge, solve

ID = "2018/6"


def outcome(part, text, **how):
    try:
        return solve(ID, part, text, **how)
    except NoAnswer:
        return None


def test_the_safe_region_reaches_beyond_the_bounding_box():
    assert solve(ID, 2, "4, -4") == str(2 * 9_999 * 10_000 + 1)


def test_ties_can_hem_an_area_in():
    assert solve(ID, 1, "0, 0\n0, 2\n2, 0\n2, 2\n1, 1") == "1"


def test_all_areas_infinite():
    with pytest.raises(NoAnswer, match="infinite"):
        solve(ID, 1, "0, 0\n9, 3\n4, 8")


def test_far_apart():
    text = f"0, 0\n5, {10**20}"
    assert solve(ID, 2, text) == "0"
    with pytest.raises(TooLarge):
        solve(ID, 1, text)


def test_crowded_inputs_full_of_ties_agree_with_every_cell():
    rng = Random(6)
    for _ in range(300):
        points = [(rng.randint(-4, 4), rng.randint(0, 8)) for _ in range(rng.randint(1, 14))]
        text = "\n".join(f"{x},{y}" for x, y in points)
        params = {"max_total_distance": rng.randint(0, 7 * len(points))}
        for part in (1, 2):
            expected = outcome(part, text, params=params, approach="every-cell")
            assert outcome(part, text, params=params) == expected, text
