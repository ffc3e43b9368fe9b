from tests.support import Trial

TRIAL = Trial(sizes=[1, 2, 3])
