import pytest

from twostars import InputError, TooLarge, generate, solve
from twostars.years.y2018.day18_settlers_of_the_north_pole import solution

ID = "2018/18"


def test_no_minutes_leave_the_area_as_it_is():
    assert solve(ID, 1, "||#\n.##", params={"minutes": 0}) == "6"


def test_edges_do_not_wrap_and_a_yard_is_not_its_own_neighbour():
    assert solve(ID, 1, "|..#\n#..|\n....\n##|.", params={"minutes": 1}) == "3"


def test_all_eight_neighbours_count_as_three_or_more():
    assert solve(ID, 1, "|||##\n|.|..\n|||..", params={"minutes": 1}) == str(10 * 1)


def test_every_minute_around_the_start_of_the_cycle_folds_rightly():
    text = generate(ID, size=20)
    area = text.split()
    _, cycle = solution.search(area, 10**9)
    assert cycle.start > 0 and cycle.period > 1
    for minutes, land in zip(range(cycle.start + 3 * cycle.period), solution.changes(area)):
        if minutes >= cycle.start - 2:
            assert solution.part2(area, minutes=minutes) == land.value()


def test_an_area_that_does_not_repeat_in_time_is_refused(monkeypatch):
    text = generate(ID, size=20)
    expected = solve(ID, 1, text)
    monkeypatch.setattr(solution, "MOST_MINUTES", 10)
    assert solve(ID, 1, text) == expected
    with pytest.raises(TooLarge, match="not repeated"):
        solve(ID, 2, text)


def test_a_ragged_row_is_named():
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, "|.#\n|.#\n|.")
    assert refusal.value.line == 3
