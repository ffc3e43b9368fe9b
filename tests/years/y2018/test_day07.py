import pytest

from tests.support import Trial
from twostars import NoAnswer, solve

ID = "2018/7"
TRIAL = Trial(
    params=lambda rng, part: {
        "workers": rng.randint(1, 5),
        "base_seconds": rng.choice((0, 0, 1, 60)),
    }
)


def rules(pairs):
    return "".join(
        f"Step {a} must be finished before step {b} can begin.\n" for a, b in pairs.split()
    )


@pytest.mark.parametrize("approach", ["every-second", "events"])
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    ("pairs", "cycle"), [("QQ", "Q before Q"), ("ZB BC CD DB DA", "D before B before C before D")]
)
def test_a_cycle_is_named(pairs, cycle, part, approach):
    with pytest.raises(NoAnswer, match=cycle):
        solve(ID, part, rules(pairs), approach=approach)
