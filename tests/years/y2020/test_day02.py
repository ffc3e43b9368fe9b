from tests.support import Trial


def places(letter, password):
    return [place for place, found in enumerate(password, 1) if found == letter]


def by_count(entries):
    return sum(len(places(*rest)) in range(low, high + 1) for low, high, *rest in entries)


def by_position(entries):
    hits = ([a in places(*rest), b in places(*rest)] for a, b, *rest in entries)
    return sum(pair.count(True) == 1 for pair in hits)


TRIAL = Trial(by_count, by_position)
