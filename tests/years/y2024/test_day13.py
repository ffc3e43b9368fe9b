from tests.support import Trial


def small(rng, part):
    return (
        {"presses": rng.choice([30, 100, 500])} if part == 1 else {"offset": rng.choice([0, 0, 60])}
    )


TRIAL = Trial(params=small)
