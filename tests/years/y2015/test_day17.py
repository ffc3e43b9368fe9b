from tests.support import Trial

TRIAL = Trial(sizes=(4, 6, 9, 13))
