import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.years.y2017.day22_sporifica_virus import cluster

TRIAL = Trial(sizes=[3, 25], params=lambda rng, part: {"bursts": rng.randint(0, 20_000)})


def test_a_carrier_that_goes_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "TILES", cluster.TILES._replace(most=6))
    with pytest.raises(TooLarge, match="tiles"):
        solve("2017/22", 1, ".", params={"bursts": 50_000})
