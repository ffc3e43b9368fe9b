import pytest

from twostars import InputError, solve

ID = "2020/3"


def test_the_steep_slope_moves_one_column_for_two_rows():
    forest = "...\n###\n.#.\n###\n..#\n"
    assert solve(ID, 1, forest, params={"right": 1, "down": 2}) == "2"


def test_a_move_may_cross_several_copies_of_the_map():
    assert solve(ID, 1, "..\n.#\n#.\n#.\n", params={"right": 7}) == "2"


def test_a_map_may_be_one_square_wide():
    assert solve(ID, 2, ".\n#\n#\n") == "16"


@pytest.mark.parametrize(("text", "line"), [("#..\n...\n", 1), ("...\n.#.\n..#\n.#\n", 4)])
def test_the_start_is_open_and_the_rows_are_whole(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line
