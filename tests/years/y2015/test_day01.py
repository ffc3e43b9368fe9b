from tests.support import Trial


def floor(brackets):
    return sum(1 if bracket == "(" else -1 for bracket in brackets)


TRIAL = Trial(floor, lambda text: next(n for n in range(len(text) + 1) if floor(text[:n]) < 0))
