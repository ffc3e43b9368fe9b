from tests.support import Trial
from tests.years.y2017.knots import knot_hash


def used(key, rows):
    return {
        (4 * place + bit, row)
        for row in range(rows)
        for place, digit in enumerate(knot_hash(f"{key}-{row}"))
        for bit in range(4)
        if int(digit, 16) & 8 >> bit
    }


def count_regions(key, rows):
    region = {square: frozenset([square]) for square in used(key, rows)}
    for x, y in list(region):
        joined = region[x, y].union(region.get((x - 1, y), ()), region.get((x, y - 1), ()))
        region |= dict.fromkeys(joined, joined)
    return len(set(region.values()))


TRIAL = Trial(
    part1=lambda key, rows: len(used(key, rows)),
    part2=count_regions,
    sizes=(2, 8),
    params=lambda rng, part: {"rows": rng.randint(1, 4)},
)
