from tests.support import Trial


def steps(falling, *, side, fallen):
    safe = {(x, y) for x in range(side) for y in range(side)} - set(falling[:fallen])
    front, count = {(0, 0)}, 0
    while (side - 1, side - 1) not in front:
        safe -= front
        front = safe & {
            p for x, y in front for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        }
        count += 1
        assert front
    return count


TRIAL = Trial(part1=steps, sizes=[1_100])
