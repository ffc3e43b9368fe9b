from itertools import combinations
from math import prod

from tests.support import Trial


def paper(box):
    faces = [a * b for a, b in combinations(box, 2)]
    return 2 * sum(faces) + min(faces)


def ribbon(box):
    return min(2 * (a + b) for a, b in combinations(box, 2)) + prod(box)


TRIAL = Trial(lambda boxes: sum(map(paper, boxes)), lambda boxes: sum(map(ribbon, boxes)))
