import pytest

from tests.support import Trial
from twostars import TooLarge, generate, solve
from twostars.years.y2018.day18_settlers_of_the_north_pole import approaches, solution

ID = "2018/18"
TRIAL = Trial(
    sizes=(3, 4, 6, 10),
    params=lambda rng, part: {"minutes": rng.randint(0, 12) if part == 1 else rng.randint(30, 90)},
)


def test_every_minute_around_the_start_of_the_cycle_folds_rightly():
    text = generate(ID, size=20)
    area = text.split()
    _, cycle = solution.search(area, solution.changes(area), 10**9)
    assert cycle.start > 0 and cycle.period > 1
    for minutes, land in zip(range(cycle.start + 3 * cycle.period), solution.changes(area)):
        if minutes >= cycle.start - 2:
            assert solution.part2(area, minutes=minutes) == land.value()


def test_an_area_that_does_not_repeat_in_time_is_refused(monkeypatch):
    text = generate(ID, size=20)
    expected = solve(ID, 1, text)
    monkeypatch.setattr(solution, "MINUTES", solution.MINUTES._replace(most=10))
    assert solve(ID, 1, text) == expected
    with pytest.raises(TooLarge, match="repeat within 10 minutes"):
        solve(ID, 2, text)


def test_every_minute_has_a_limit(monkeypatch):
    monkeypatch.setattr(approaches, "STEPPED", approaches.STEPPED._replace(most=160))
    text = generate(ID, size=4)
    assert solve(ID, 1, text, approach="every-minute") == solve(ID, 1, text)
    with pytest.raises(TooLarge, match="160 acres"):
        solve(ID, 2, text, approach="every-minute")
