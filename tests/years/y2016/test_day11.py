from tests.support import Trial

TRIAL = Trial(
    sizes=[2], params=lambda rng, part: {"extra": rng.choice([0, 0, 1])} if part == 2 else {}
)
