from collections import Counter
from itertools import combinations

from tests.support import Trial


def valid(phrases, form):
    return sum(all(form(a) != form(b) for a, b in combinations(words, 2)) for words in phrases)


TRIAL = Trial(lambda phrases: valid(phrases, str), lambda phrases: valid(phrases, Counter))
