from collections import Counter

from tests.support import Trial


def pick(numbers, column, choose):
    counts = Counter(number[column] for number in numbers)
    return choose(counts, key=lambda bit: (counts[bit], bit))


def power(numbers):
    gamma = "".join(pick(numbers, column, max) for column in range(len(numbers[0])))
    return int(gamma, 2) * int("".join("10"[int(bit)] for bit in gamma), 2)


def rating(numbers, choose):
    for column in range(len(numbers[0])):
        bit = pick(numbers, column, choose)
        numbers = [number for number in numbers if number[column] == bit]
    return int(numbers[0], 2)


TRIAL = Trial(power, lambda numbers: rating(numbers, max) * rating(numbers, min))
