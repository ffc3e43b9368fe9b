from tests.support import Trial

TRIAL = Trial(sizes=(10, 11, 13))
