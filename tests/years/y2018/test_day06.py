from random import Random

from tests.support import Trial
from twostars import NoAnswer, generate, solve

ID = "2018/6"
TRIAL = Trial(
    sizes=(5, 6, 8, 12), params=lambda rng, part: {"max_total_distance": rng.randint(20, 200)}
)


def outcome(part, text, **how):
    try:
        return solve(ID, part, text, **how)
    except NoAnswer:
        return None


def test_crowded_inputs_full_of_ties_agree_with_every_cell():
    rng = Random(6)
    for _ in range(300):
        points = [(rng.randint(-4, 4), rng.randint(0, 8)) for _ in range(rng.randint(1, 14))]
        text = "\n".join(f"{x},{y}" for x, y in points)
        params = {"max_total_distance": rng.randint(0, 7 * len(points))}
        for part in (1, 2):
            expected = outcome(part, text, params=params, approach="every-cell")
            assert outcome(part, text, params=params) == expected, text


def test_every_size_near_the_real_one_can_be_generated():
    for size in range(44, 52):
        assert generate(ID, size=size, seed=0).count("\n") == size
