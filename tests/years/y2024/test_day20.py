from tests.support import Trial

TRIAL = Trial(
    sizes=[7, 11, 17],
    params=lambda rng, part: {"saving": rng.choice([1, 2, 6, 20]), "cheat": rng.choice([2, 3, 20])},
)
