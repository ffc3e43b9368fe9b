from itertools import islice

import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.kernel import Memory
from twostars.years.y2018.day14_chocolate_charts import solution, trail
from twostars.years.y2018.day14_chocolate_charts.approaches import whole_board

ID = "2018/14"
TRIAL = Trial(sizes=(1, 2, 3, 4))
BOARD = "".join(map(str, islice(whole_board(), 3_000)))


@pytest.mark.parametrize("length", [1, 2, 3, 6, 40])
def test_digits_are_found_wherever_a_batch_or_a_board_ends(length):
    for start in range(980, 1_002, 3):
        digits = BOARD[start : start + length]
        assert solve(ID, 2, digits, params={"limit": 3_000}) == str(BOARD.find(digits))


def test_the_search_stops_exactly_at_its_limit():
    digits = BOARD[500:530]
    assert solve(ID, 2, digits, params={"limit": 530}) == "500"
    with pytest.raises(TooLarge, match="first 529 scores"):
        solve(ID, 2, digits, params={"limit": 529})


def test_progress_is_the_share_of_the_limit_that_was_searched():
    steps = []
    with pytest.raises(TooLarge):
        solve(ID, 2, "0" * 12, params={"limit": 100_000}, progress=lambda a, b: steps.append(a / b))
    assert len(steps) >= 20
    assert max(b - a for a, b in zip([0, *steps], [*steps, 1])) < 0.05


@pytest.mark.parametrize(("recipes", "size"), [(5, 7), (400, 1), (3_000, 50), (3_000, 5_000)])
def test_the_trail_gives_every_score_of_the_board(recipes, size):
    reached = 0
    with Memory() as memory:
        for window, start, filled in trail.batches(memory, recipes, size, 5):
            assert "".join(map(str, window[:filled])) == BOARD[start : start + filled]
            assert start <= max(0, reached - 5)
            reached = start + filled
    assert reached == recipes


@pytest.mark.parametrize("length", [1, 6, 200])
def test_a_search_that_outgrows_the_board_goes_on_along_the_trail(monkeypatch, length):
    monkeypatch.setattr(solution, "ROOMS", (4,))
    for start in range(0, 2_800, 311):
        digits = BOARD[start : start + length]
        assert solve(ID, 2, digits, params={"limit": 3_000}) == str(BOARD.find(digits))
    assert solve(ID, 2, BOARD[500:530], params={"limit": 530}) == "500"
    with pytest.raises(TooLarge):
        solve(ID, 2, BOARD[500:530], params={"limit": 529})
