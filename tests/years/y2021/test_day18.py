from tests.support import Trial

TRIAL = Trial(sizes=[2, 3, 5, 8])
