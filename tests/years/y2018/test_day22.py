import pytest

from twostars import InputError, NoAnswer, TooLarge, solve
from twostars.years.y2018.day22_mode_maze import solution

ID = "2018/22"


def cave(depth, x, y):
    return f"depth: {depth}\ntarget: {x},{y}\n"


def test_a_target_at_the_mouth():
    assert [solve(ID, part, cave(30, 0, 0)) for part in (1, 2)] == ["0", "0"]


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


def test_a_wet_mouth_has_a_risk_but_no_route():
    assert solve(ID, 1, cave(1, 0, 0)) == "1"
    with pytest.raises(NoAnswer):
        solve(ID, 2, cave(1, 3, 3))


@pytest.mark.parametrize(
    "text",
    ["900\n4,9", "target: 4, 9\ndepth: 900", "depth=900, target=(4,9)", "Depth 900 target 4 9"],
)
def test_retyped_forms(text):
    assert solve(ID, 1, text) == solve(ID, 1, cave(900, 4, 9))


@pytest.mark.parametrize(
    ("text", "line"),
    [(cave(9, -1, 4), 2), (cave(-9, 1, 4), 1), (cave(9, 1, 4) + "7", 3), ("depth: 9", None)],
)
def test_a_bad_line_is_named(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


@pytest.mark.parametrize("part", [1, 2])
def test_a_huge_cave_is_refused(part):
    with pytest.raises(TooLarge):
        solve(ID, part, cave(9, 10**20, 10**5))
