from tests.support import Trial

TRIAL = Trial(sizes=[3, 59, 60, 61, 121], params=lambda rng, part: {"rows": rng.randint(1, 70)})
