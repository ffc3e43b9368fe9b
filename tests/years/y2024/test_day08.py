from itertools import permutations

from tests.support import Trial


def count(city, rule):
    at = {complex(x, y): c for y, row in enumerate(city.rows()) for x, c in enumerate(row)}
    antennas = [place for place in at if at[place] != "."]
    pairs = [(a, b) for a, b in permutations(antennas, 2) if at[a] == at[b]]
    return sum(any(rule(a - place, b - place) for a, b in pairs) for place in at)


TRIAL = Trial(
    part1=lambda city: count(city, lambda near, far: far == 2 * near),
    part2=lambda city: count(city, lambda a, b: a.real * b.imag == a.imag * b.real),
    sizes=(5, 7, 10, 16),
)
