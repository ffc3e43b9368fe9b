import pytest

from twostars.check.trials import Bench


@pytest.fixture
def brief(monkeypatch):
    """A script that agrees uses up every budget, so give it a share of each."""
    budget = Bench.budget
    monkeypatch.setattr(Bench, "budget", lambda *given: budget(*given[:-1], given[-1] * 0.15))


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
