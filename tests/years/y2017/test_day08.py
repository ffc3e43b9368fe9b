from collections import defaultdict

from tests.support import Trial


def maxima(program):
    values, found = defaultdict(int), [0]
    for register, verb, amount, tested, test, bound in program:
        gap = values[tested] - bound
        outcome = "<" if gap < 0 else ">" if gap > 0 else "="
        holds = gap != 0 if test == "!=" else outcome in test
        values[register] += holds * amount * {"inc": 1, "dec": -1}[verb]
        found.append(max(values.values()))
    return found


TRIAL = Trial(lambda program: maxima(program)[-1], lambda program: max(maxima(program)))
