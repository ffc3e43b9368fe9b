import re
from statistics import median

from tests.support import Trial


def reduced(line):
    while line != (shorter := re.sub(r"\(\)|\[\]|\{\}|<>", "", line)):
        line = shorter
    return line


def errors(lines):
    firsts = [reduced(line).lstrip("([{<")[:1] for line in lines]
    return sum(n * firsts.count(closer) for closer, n in zip(")]}>", (3, 57, 1197, 25137)))


def middle(lines):
    unclosed = [rest for rest in map(reduced, lines) if rest and not rest.lstrip("([{<")]
    return median(sum(" ([{<".index(c) * 5**at for at, c in enumerate(rest)) for rest in unclosed)


TRIAL = Trial(errors, middle)
