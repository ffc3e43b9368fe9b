from tests.support import Trial

TRIAL = Trial()
