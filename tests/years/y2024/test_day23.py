from tests.support import Trial

TRIAL = Trial(sizes=(20, 30, 60))
