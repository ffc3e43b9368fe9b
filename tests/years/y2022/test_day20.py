from tests.support import Trial

TRIAL = Trial(sizes=(7, 9, 16, 60))
