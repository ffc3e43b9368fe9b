from itertools import islice

import pytest

from twostars import TooLarge
from twostars.lib.cycles import Cycle, orbit, state_at, until_repeat
from twostars.limits import Limit


@pytest.mark.parametrize("start", [0, 1, 7])
@pytest.mark.parametrize("period", [1, 2, 5])
def test_any_step_folds_onto_its_twin(start, period):
    def advance(state):
        return state + 1 if state + 1 < start + period else start

    history, cycle = until_repeat(orbit(0, advance))
    assert cycle == Cycle(start, period)
    assert history == [*range(start + period), start]
    for step, state in enumerate(islice(orbit(0, advance), 40)):
        laps, twin = cycle.fold(step)
        assert history[twin] == state
        assert twin + laps * period == step
        assert twin < start + period


def test_states_that_run_out_have_no_cycle():
    assert until_repeat("abc") == (["a", "b", "c"], None)


def test_a_key_says_what_counts_as_a_repeat():
    assert until_repeat("abcBd", str.lower) == (list("abcB"), Cycle(1, 2))


def test_a_far_state_comes_from_the_cycle_and_a_near_one_needs_none():
    limit = Limit(50, "At most {} steps.")
    assert state_at(10**18, orbit(1, lambda n: n * 2 % 28), limit) == pow(2, 10**18, 28)
    assert state_at(49, orbit(0, lambda n: n + 1), limit) == 49
    with pytest.raises(TooLarge):
        state_at(50, orbit(0, lambda n: n + 1), limit)
