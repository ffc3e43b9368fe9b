from itertools import groupby
from math import prod

from tests.support import Trial


def contacts(schematic):
    """Each number's value, with the symbols within one cell of any of its digits."""
    rows = list(enumerate(schematic.rows()))
    symbols = [(x, y, m) for y, row in rows for x, m in enumerate(row) if m not in ".0123456789"]
    for y, row in rows:
        for is_number, run in groupby(enumerate(row), lambda item: item[1].isdigit()):
            if is_number:
                xs, digits = zip(*run)
                near = [s for s in symbols if any(abs(s[0] - x) < 2 > abs(s[1] - y) for x in xs)]
                yield int("".join(digits)), near


def ratios(schematic):
    found = list(contacts(schematic))
    stars = {symbol for _, near in found for symbol in near if symbol[2] == "*"}
    groups = [[value for value, near in found if star in near] for star in stars]
    return sum(prod(group) for group in groups if len(group) == 2)


TRIAL = Trial(lambda schematic: sum(value for value, near in contacts(schematic) if near), ratios)
