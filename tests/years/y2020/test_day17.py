import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.years.y2020.day17_conway_cubes import solution

ID = "2020/17"


def small_params(rng, part):
    dimensions = rng.randint(2, 4) + (part == 2)
    most = {2: 9, 3: 4, 4: 2, 5: 1}[dimensions]
    return {"dimensions": dimensions, "cycles": rng.randint(1, most)}


TRIAL = Trial(sizes=(4, 9, 16, 25), params=small_params)


def test_progress_foretells_the_work_that_is_left(monkeypatch):
    summed_along, work, reports = solution.summed_along, [], []

    def counting(axis, sums):
        work.append(len(sums))
        return summed_along(axis, sums)

    def progress(done, total):
        reports.append((sum(work), done / total))

    monkeypatch.setattr(solution, "summed_along", counting)
    solve(ID, 2, "##.\n.##\n.#.", params={"dimensions": 16}, progress=progress)
    midway = [(done / sum(work), shown) for done, shown in reports if 0.05 < done / sum(work) < 0.9]
    assert len(midway) > 20
    for done, shown in midway:
        assert 0.4 < done * (1 - shown) / shown / (1 - done) < 2.5


@pytest.mark.parametrize(("dimensions", "cycles"), [(2, 30), (3, 8), (4, 4), (5, 3), (6, 2)])
def test_symmetry_changes_no_count(dimensions, cycles):
    text, params = "##.\n.##\n.#.", {"dimensions": dimensions, "cycles": cycles}
    expected = solve(ID, 1, text, approach="set-of-points", params=params)
    assert solve(ID, 1, text, params=params) == expected != "0"


def test_a_crowded_block_does_not_wrap_round_to_three():
    text, params = "#####\n" * 5, {"cycles": 2}
    expected = solve(ID, 2, text, approach="set-of-points", params=params)
    assert solve(ID, 2, text, params=params) == expected


@pytest.mark.parametrize("approach", [None, "growing-box", "set-of-points"])
def test_too_much_work_is_refused(approach):
    with pytest.raises(TooLarge):
        solve(ID, 2, "###", approach=approach, params={"dimensions": 40})
