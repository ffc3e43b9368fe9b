from tests.support import Trial

TRIAL = Trial(sizes=(3, 4, 6, 12), params=lambda rng, part: {"steps": rng.randint(0, 8)})
