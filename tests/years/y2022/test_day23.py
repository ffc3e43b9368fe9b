from tests.support import Trial

TRIAL = Trial(
    sizes=(3, 5, 8, 14),
    params=lambda rng, part: {"rounds": rng.randint(0, 40)} if part == 1 else {},
)
