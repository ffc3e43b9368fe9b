from tests.support import Trial
from twostars import solve

ID = "2018/25"
TRIAL = Trial(params=lambda rng, part: {"max_distance": rng.choice((0, 1, 2, 3, 3, 3, 4))})


def test_a_long_chain():
    assert solve(ID, 1, "".join(f"{n},{-n},{n},0\n" for n in range(5_000))) == "1"
