import pytest

from twostars import InputError, solve

ID = "2020/6"


@pytest.mark.parametrize("approach", ["counting", "sets"])
def test_one_person_saying_yes_twice_is_not_two_people(approach):
    assert solve(ID, 2, "qqr\nr\n", approach=approach) == "1"


def test_several_blank_lines_make_no_empty_group():
    assert solve(ID, 2, "pq\nq\n\n\n\nrs\n\n") == "3"


@pytest.mark.parametrize("line", ["pQ", "p q", "p1", "pé"])
def test_answers_are_small_letters(line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"pq\n\n{line}\n")
    assert refusal.value.line == 3
