from tests.support import Trial


def repeat(banks):
    banks, seen = list(banks), {}
    while tuple(banks) not in seen:
        seen[tuple(banks)] = len(seen)
        at = banks.index(max(banks))
        blocks, banks[at] = banks[at], 0
        for step in range(1, blocks + 1):
            banks[(at + step) % len(banks)] += 1
    return len(seen), len(seen) - seen[tuple(banks)]


TRIAL = Trial(lambda banks: repeat(banks)[0], lambda banks: repeat(banks)[1], sizes=(3, 4, 6, 9))
