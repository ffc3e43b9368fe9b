import pytest

from twostars import InputError, NoAnswer, solve
from twostars.kernel import Memory
from twostars.years.y2018.day11_chronal_charge.solution import best_of, summed_areas, survey

ID = "2018/11"


@pytest.mark.parametrize("serial", [0, 7, 333, 500, 10172])
def test_no_ceiling_is_below_the_best_of_its_size(serial):
    with Memory() as memory:
        table = summed_areas(memory, serial, 120)
        found = list(survey(table, 120))
        totals = [best_of(table, 120, size).total for size in range(1, 121)]
    assert any(best is None for _, best in found)
    for (ceiling, best), total in zip(found, totals, strict=True):
        assert ceiling >= total
        assert best or total < max(totals)


def test_a_square_may_fill_the_grid():
    assert solve(ID, 1, "10172", params={"side": 7, "square": 7}) == "1,1"
    assert solve(ID, 2, "10172", params={"side": 1}) == "1,1,1"
    with pytest.raises(NoAnswer, match="does not fit"):
        solve(ID, 1, "10172", params={"side": 2})


def test_a_tie_is_no_answer():
    with pytest.raises(NoAnswer, match="tie with a total power of 4"):
        solve(ID, 1, "10172", params={"square": 1})


@pytest.mark.parametrize("text", ["Your puzzle input is 18.", "0018", "9" * 40 + "018"])
def test_only_the_last_three_digits_matter(text):
    assert solve(ID, 1, text) == "33,45"


@pytest.mark.parametrize(("text", "line"), [("-18", 1), ("18.5", 1), ("18\n42", 2)])
def test_the_input_is_one_whole_number(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line
