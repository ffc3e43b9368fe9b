from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"dances": rng.randint(0, 150)} if part == 2 else {})
