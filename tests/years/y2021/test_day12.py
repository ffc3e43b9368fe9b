from tests.support import Trial

TRIAL = Trial(sizes=(5, 6, 7, 8))
