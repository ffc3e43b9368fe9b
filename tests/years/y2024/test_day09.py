from tests.support import Trial

TRIAL = Trial(sizes=(6, 8, 14, 40, 120))
