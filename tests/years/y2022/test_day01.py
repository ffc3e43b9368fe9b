from tests.support import Trial


def heaviest(elves, top):
    loads = [sum(snacks) for snacks in elves]
    return sum(loads.pop(loads.index(max(loads))) for _ in range(top))


TRIAL = Trial(heaviest, heaviest)
