from tests.support import Trial


def points(cards):
    total = 0
    for _, winning, held in cards:
        worth = 0
        for number in held:
            if number in winning:
                worth = 2 * worth or 1
        total += worth
    return total


TRIAL = Trial(part1=points, sizes=[2, 5, 14])
