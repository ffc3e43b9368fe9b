from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"length": rng.choice([1, 2, 4, 9, 14])})
