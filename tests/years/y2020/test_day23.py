import pytest

from twostars import InputError, NoAnswer, TooLarge, solve
from twostars.kernel import U32, Memory
from twostars.years.y2020.day23_crab_cups import solution

ID = "2020/23"


def test_no_moves_leave_the_circle_as_it_is():
    assert solve(ID, 1, "35142", params={"moves": 0}) == "4235"


def test_added_cups_follow_the_labelled_ones():
    assert solve(ID, 1, "35142", params={"moves": 0, "cups": 7}) == "426735"


@pytest.mark.parametrize("text", ["1234", "123457", "012345", "1,2,3,4,4"])
def test_labels_must_be_one_to_n(text):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == 1


def test_fewer_cups_than_labels_has_no_answer():
    with pytest.raises(NoAnswer):
        solve(ID, 2, "198765432", params={"cups": 8})


def test_part_1_does_not_write_out_a_huge_circle():
    with pytest.raises(TooLarge):
        solve(ID, 1, "198765432", params={"cups": 1_000_000})


def test_the_next_landmark_stays_just_ahead_of_the_crab():
    cups, labels = 20_000, [4, 1, 5, 2, 3]
    with Memory() as memory:
        successor = solution.circle(memory, labels, cups)
        landmarks, scouts = memory.zeros(U32, 656), memory.zeros(U32, solution.SCOUTS)
        current, ahead = solution.play(successor, landmarks, scouts, labels[0], 0, 0, 10 * cups)
        assert landmarks[ahead] in solution.cups_after(memory, successor, current, cups // 20)
