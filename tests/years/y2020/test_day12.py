import pytest

from twostars import InputError, solve

ID = "2020/12"


@pytest.mark.parametrize("turn", ["L90", "R270", "L450", "R630", "R0\nL360\nL90"])
def test_turns_go_round_any_number_of_times(turn):
    assert solve(ID, 1, f"N5\n{turn}\nF3") == "8"
    assert solve(ID, 2, f"F1\n{turn}\nF1") == "20"


@pytest.mark.parametrize("line", ["R45", "F-3", "F", "F1.5", "F1F2", "F1 2"])
def test_a_bad_instruction_is_named(line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"F1\nF1\n{line}\nF1")
    assert refusal.value.line == 3


def test_instructions_may_share_a_line():
    assert solve(ID, 1, "f 4, n2 r90,F7") == "9"


def test_numbers_stay_exact():
    assert solve(ID, 2, f"F{10**30 + 1}") == str(11 * 10**30 + 11)


def test_the_waypoint_can_start_elsewhere():
    assert solve(ID, 2, "E1\nF2", params={"waypoint_east": -4, "waypoint_north": 5}) == "16"
