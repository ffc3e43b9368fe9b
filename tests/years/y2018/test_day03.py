import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2018/3"
TRIAL = Trial()


def test_too_many_pieces():
    with pytest.raises(TooLarge):
        solve(ID, 1, "".join(f"#{n} @ {2 * n},{2 * n}: 1x1\n" for n in range(10_100)))
