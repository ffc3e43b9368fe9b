from tests.support import Trial

TRIAL = Trial(
    sizes=(1, 2, 6),
    params=lambda rng, part: {"secrets": rng.choice([4, 5, 300, 2_000])},
)
