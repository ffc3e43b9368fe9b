from itertools import pairwise
from random import Random

import pytest

from twostars.lib.intervals import Span, holding, merged


def numbers(*spans):
    return [n for span in spans for n in range(span.low, span.high + 1)]


@pytest.mark.parametrize("seed", range(30))
def test_spans_behave_as_their_sets_of_numbers(seed):
    rng = Random(seed)
    one, *others = (Span(low := rng.randrange(20), low + rng.randint(-2, 8)) for _ in range(5))
    covered, joined = set(numbers(*others)), merged(others)
    assert numbers(*joined) == sorted(covered)
    assert all(a.high + 1 < b.low for a, b in pairwise(joined))
    assert {n for n in range(-1, 30) if holding(joined, n)} == covered
    assert numbers(*one.without(others)) == [n for n in numbers(one) if n not in covered]
    assert numbers(one & others[0]) == [n for n in numbers(one) if n in others[0]]
    assert numbers(*one.split(10)) == numbers(one) and one.size == len(numbers(one))
