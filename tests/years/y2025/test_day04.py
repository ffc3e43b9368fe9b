from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"crowd": rng.choice([0, 1, 3, 4, 4, 5, 9])})
