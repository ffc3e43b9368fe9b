import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.years.y2017.day24_electromagnetic_moat import search

TRIAL = Trial(sizes=[2, 5, 12, 25])


def test_too_many_bridges_are_refused(monkeypatch):
    monkeypatch.setattr(search, "TRIES", search.TRIES._replace(most=200_000))
    with pytest.raises(TooLarge):
        solve("2017/24", 1, "\n".join(f"{a}/{b}" for a in range(9) for b in range(a)))
