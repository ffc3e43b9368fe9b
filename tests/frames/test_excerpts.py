import pytest

from twostars.frames.excerpts import excerpt
from twostars.words import brief


@pytest.mark.parametrize(
    ("number", "written"),
    [(-1024, "-1,024"), (2**100, "1.27 × 10^30"), (1 - 10**5000, "-1.00 × 10^5000")],
    ids=["short", "long", "rounded-up"],
)
def test_a_long_number_is_given_by_its_size(number, written):
    assert brief(number) == written


def test_an_excerpt_marks_each_stretch_that_it_leaves_out():
    items = excerpt(range(20), {10: "gold"}, [0, 10], 3)
    assert " ".join(label for label, _ in items) == "0 1 2 … 9 10 11 …"
    assert ("10", "gold") in items


def test_a_short_list_is_shown_whole():
    assert excerpt([4, 5], {}, [1], 9) == [("4", "plain"), ("5", "plain")]
