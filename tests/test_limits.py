from itertools import count

import pytest

from twostars import TooLarge
from twostars.limits import Limit
from twostars.progress import listening

LIMIT = Limit(1_000, "There are at most {} cups.")


def test_the_limit_itself_is_allowed():
    LIMIT.check(1_000)
    assert list(LIMIT.over(range(1_000))) == list(range(1_000))
    with pytest.raises(TooLarge, match=r"at most 1,000 cups, not 1,001\."):
        LIMIT.check(1_001)


def test_an_endless_loop_reports_and_is_refused():
    steps = []
    with pytest.raises(TooLarge), listening(lambda *step: steps.append(step)):
        list(LIMIT.over(count()))
    assert len(steps) >= 20


def test_a_loop_that_ends_early_reports_no_more_than_it_did():
    steps = []
    with listening(lambda done, total: steps.append(done)):
        list(LIMIT.over(range(50)))
        assert max(steps) <= 50
