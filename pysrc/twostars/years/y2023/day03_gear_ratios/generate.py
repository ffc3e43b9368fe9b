"""Symbols with one number, stars with two, and numbers alone, some of them against the edges."""

from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import EIGHT, Point
from twostars.making import lines, scatter

from .solution import numbers, stars

SYMBOLS = "*#+$@/=%&-"


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare:
        return lines(scatter(rng, size, size, {".": 9, "*": 3, "-": 1, "1": 3, "7": 3}).rows())
    marks: dict[tuple[int, int], str] = {}
    crowded: set[Point] = set()

    def number_beside(symbol: Point, row: int) -> dict[Point, str]:
        value = str(rng.choice([rng.randint(1, 99), *[rng.randint(100, 999)] * 4]))
        left = rng.randint(-len(value), 1) if row else rng.choice([-len(value), 1])
        return {symbol + Point(left + at, row): digit for at, digit in enumerate(value)}

    for _ in range(size**2 // 4 + 12):
        symbol = Point(rng.randint(1, size - 2), rng.randint(1, size - 2))
        if symbol in crowded:
            continue
        count = rng.choice([1, 2, 2])
        group = {symbol: "*" if count == 2 else rng.choice([*SYMBOLS, ".", "."])}
        for row in rng.sample([-1, 0, 1], count):
            group |= number_beside(symbol, row)
        if crowded.isdisjoint(group) and all(0 <= x < size for x, _ in group):
            marks.update(group.items())
            crowded.update(near for at in group for near in [at, *at.around(EIGHT)])
    return lines("".join(marks.get((x, y), ".") for x in range(size)) for y in range(size))


def rarity(schematic: Grid) -> str | None:
    found, rows, columns = list(numbers(schematic)), schematic.rows(), schematic.columns()
    if any(len(number.symbols) > 1 for number in found):
        return "a number that touches two symbols"
    if any(len(number.cells) > 3 for number in found):
        return "a number of more than three digits"
    if any(len(beside) > 2 for beside in stars(schematic, found).values()):
        return "a star beside three numbers"
    if (rows[0] + rows[-1] + columns[0] + columns[-1]).strip(".0123456789"):
        return "a symbol on the edge"
    return None if len(rows) == len(columns) else "a schematic that is not square"
