from tests.support import Trial

TRIAL = Trial(sizes=[3, 5])
