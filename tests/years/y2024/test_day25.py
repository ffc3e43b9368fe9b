from tests.support import Trial


def pairs(schematics):
    locks = [
        {(x, y) for x, pin in enumerate(lock) for y in range(pin + 1)} for lock in schematics.locks
    ]
    keys = [
        {(x, 6 - y) for x, cut in enumerate(key) for y in range(cut + 1)} for key in schematics.keys
    ]
    return sum(not lock & key for lock in locks for key in keys)


TRIAL = Trial(pairs, sizes=(2, 3, 10, 60))
