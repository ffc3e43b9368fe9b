import pytest

from twostars import TooLarge, solve

ID = "2020/17"


@pytest.mark.parametrize(("dimensions", "cycles"), [(2, 30), (3, 8), (4, 4), (5, 3), (6, 2)])
def test_symmetry_changes_no_count(dimensions, cycles):
    text, params = "##.\n.##\n.#.", {"dimensions": dimensions, "cycles": cycles}
    expected = solve(ID, 1, text, approach="set-of-points", params=params)
    assert solve(ID, 1, text, params=params) == expected != "0"


def test_a_bar_spreads_into_every_slice_beside_it():
    assert solve(ID, 2, "###", params={"dimensions": 100, "cycles": 1}) == str(3**99)


def test_no_cycles_count_the_start():
    assert solve(ID, 2, "#.#\n.#.", params={"cycles": 0}) == "3"


def test_an_empty_space_stays_empty():
    assert solve(ID, 2, "..\n..") == "0"


def test_a_crowded_block_does_not_wrap_round_to_three():
    text, params = "#####\n" * 5, {"cycles": 2}
    expected = solve(ID, 2, text, approach="set-of-points", params=params)
    assert solve(ID, 2, text, params=params) == expected


@pytest.mark.parametrize("approach", [None, "growing-box", "set-of-points"])
def test_too_much_work_is_refused(approach):
    with pytest.raises(TooLarge):
        solve(ID, 2, "###", approach=approach, params={"dimensions": 40})
