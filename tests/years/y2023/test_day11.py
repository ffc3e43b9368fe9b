from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"growth": rng.choice([1, 10, 10**6])} if part == 2 else {})
