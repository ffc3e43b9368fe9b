from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"length": rng.randint(1, 40) << rng.randint(1, 7)})
