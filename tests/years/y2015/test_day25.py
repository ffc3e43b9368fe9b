from tests.support import Trial

TRIAL = Trial(params=lambda rng, part: {"modulus": rng.choice([2, 1_000, 33_554_393])})
