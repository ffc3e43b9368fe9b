import pytest

from tests.support import Trial
from twostars import solve
from twostars.years.y2018.day22_mode_maze import solution

ID = "2018/22"
TRIAL = Trial(params=lambda rng, part: {"switch_minutes": rng.choice([1, 2, 7, 7, 8, 20])})


def cave(depth, x, y):
    return f"depth: {depth}\ntarget: {x},{y}\n"


@pytest.mark.parametrize(("x", "y"), [(0, 30), (30, 0), (25, 25), (1, 1)])
def test_targets_on_the_edges_and_the_diagonal(x, y):
    for part in (1, 2):
        text = cave(3002, x, y)
        assert solve(ID, part, text) == solve(ID, part, text, approach="dijkstra")


def test_a_box_that_is_too_small_is_noticed_and_grown():
    scan, params = solution.Scan(4002, 3, 40), {"switch_minutes": 60}
    minutes = int(solve(ID, 2, cave(*scan), params=params, approach="dijkstra"))
    assert {solution.quickest(scan, margin, 60) for margin in range(1, 200, 9)} == {None, minutes}
    assert solve(ID, 2, cave(*scan), params=params) == str(minutes)


def test_only_the_depth_modulo_20183_matters():
    assert solve(ID, 2, cave(900 + 20183 * 10**30, 4, 9)) == solve(ID, 2, cave(900, 4, 9))


@pytest.mark.parametrize(
    "text",
    ["900\n4,9", "target: 4, 9\ndepth: 900", "depth=900, target=(4,9)", "Depth 900 target 4 9"],
)
def test_retyped_forms(text):
    assert solve(ID, 1, text) == solve(ID, 1, cave(900, 4, 9))
