from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"insertions": rng.choice([1, 2, rng.randint(3, 5_000)])})
