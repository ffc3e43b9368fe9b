from tests.support import Trial

TRIAL = Trial(sizes=(4, 5, 7, 12))
