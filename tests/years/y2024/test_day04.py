from itertools import product

from tests.support import Trial


def spelt(letters):
    """The middle of the first three letters, the direction and the text of every run of four."""
    at = {(x, y): c for y, row in enumerate(letters.rows()) for x, c in enumerate(row)}
    for (x, y), dx, dy in product(at, (-1, 0, 1), (-1, 0, 1)):
        yield (x, y), dx * dy, "".join(at.get((x + n * dx, y + n * dy), " ") for n in range(-1, 3))


def crosses(letters):
    middles = [middle for middle, slant, text in spelt(letters) if slant and text[:3] == "MAS"]
    return len(middles) - len(set(middles))


TRIAL = Trial(
    part1=lambda letters: sum(text == "XMAS" for *_, text in spelt(letters)),
    part2=crosses,
    sizes=(4, 5, 8, 14),
)
