from tests.support import Trial


def first_above(bound):
    written, at, heading = {0: 1}, 0, -1j
    while written[at] <= bound:
        if at + heading * 1j not in written:
            heading *= 1j
        at += heading
        written[at] = sum(written.get(at + x + y, 0) for x in (-1, 0, 1) for y in (-1j, 0, 1j))
    return written[at]


TRIAL = Trial(part2=first_above, sizes=(1, 2, 3, 4, 5))
