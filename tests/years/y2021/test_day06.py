from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"days": rng.randint(0, 40)})
