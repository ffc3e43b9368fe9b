from tests.support import Trial
from twostars.kernel import U16, Memory
from twostars.years.y2017.day15_dueling_generators import approaches, judging

TRIAL = Trial(sizes=[1, 3], params=lambda rng, part: {"pairs": rng.randint(0, 20_000)}, long=[1, 2])


def test_a_sum_that_passes_the_modulus_is_reduced():
    factors = judging.FACTOR_A, judging.FACTOR_B
    start = tuple(8 * pow(factor, -1, judging.MODULUS) % judging.MODULUS for factor in factors)
    assert next(approaches.duel(start, picky=True)) == (8, 8)
    with Memory() as memory:
        buffers = [memory.zeros(U16, judging.BATCH) for _ in "AB"]
        assert judging.judge_multiples(*buffers, *start, 1) == (8, 8, 1)
        assert judging.judge(*start, 1) == (8, 8, 1)
