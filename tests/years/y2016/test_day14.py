from tests.support import Trial


def params(rng, part):
    return {"keys": rng.randint(1, 2), "stretch": rng.randint(1, 2) * (part - 1)}


TRIAL = Trial(sizes=(4,), params=params, long=[2])
