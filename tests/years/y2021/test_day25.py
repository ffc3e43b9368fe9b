from tests.support import Trial

TRIAL = Trial(sizes=[3, 4, 7, 12])
