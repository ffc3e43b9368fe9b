import re
from functools import cache
from itertools import count, pairwise, product
from string import ascii_lowercase

from tests.support import Trial


def is_valid(word):
    pairs = {a for a, b in pairwise(word) if a == b}
    straight = any(word[i : i + 3] in ascii_lowercase for i in range(6))
    return len(pairs) > 1 and straight and not set(word) & set("iol")


def spelt(number):
    return "".join(ascii_lowercase[number // 26**place % 26] for place in range(5, -1, -1))


two_pairs = re.compile(r"(.)\1.*(.)\2").search
ENDS = ["".join(end) for end in product(ascii_lowercase, repeat=2)]


@cache
def counted_up(old):
    """Six letters with no pair leave the last two unable to make two."""
    start = sum(ascii_lowercase.index(c) * 26**place for place, c in enumerate(old[5::-1]))
    heads = (h for h in map(spelt, count(start)) if any(a == b for a, b in pairwise(h)))
    words = (head + end for head in heads for end in ENDS)
    return next(word for word in words if word > old and two_pairs(word) and is_valid(word))


TRIAL = Trial(counted_up, lambda old: counted_up(counted_up(old)), sizes=(8,))
