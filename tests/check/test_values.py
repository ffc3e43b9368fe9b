"""Answers that are not numbers are read whole from a script's output."""

import pytest

from twostars.check.values import lines


def read(text, like):
    return [(line.part, line.values[-1]) for line in lines([text], [], like, None)]


@pytest.mark.parametrize(
    "answer",
    ["abc,pta,z07,z31", "0f3a77e1", "123456e7", "5DB3", "2=2010-1-20", "1-", "00101", "ab,cd"],
)
@pytest.mark.parametrize(("form", "part"), [("{}", None), ("Part 2: {}", 2), ("code='{}'", None)])
def test_the_right_answer(answer, form, part):
    assert read(form.format(answer), answer) == [(part, answer)]


@pytest.mark.parametrize(
    ("printed", "like"),
    [
        ("abc,z08", "abc,z07"),
        ("abc,def,z07,z08", "abc,def,z07"),
        ("0f3a77e10", "0f3a77e1"),
        ("5DB4", "5DB3"),
        ("4327D", "52389"),
        ("52389", "4327D"),
        ("ABDCA", "52389"),
        ("2-=1", "2=-1"),
        ("1201", "2=-1"),
    ],
)
def test_a_wrong_answer(printed, like):
    assert read(f"Part 1: {printed}", like) == [(1, printed)]


def test_a_number_above_a_picture_of_digits_is_no_row_of_it():
    picture = "#..#\n#..#\n####\n#..#\n#..#\n#..#"
    drawn = picture.replace("#", "1").replace(".", " ").splitlines()
    assert lines(["1666", *drawn], [], "H", picture)[-1].values == ["H"]
    assert lines(["1666", *drawn[::-1]], [], "H", picture)[-1].values != ["H"]
