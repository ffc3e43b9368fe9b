from tests.support import Trial

TRIAL = Trial(sizes=(2, 3, 4, 6), params=lambda rng, part: {"steps": rng.randint(0, 7)})
