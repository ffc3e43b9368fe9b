"""Counts the addresses of one cube that lie in none of some others.

That is counting the ways to satisfy a formula, for which nothing is quick in general. So a problem
is cut up until few enough bits matter to give every address a bit of one big integer.
"""

from functools import reduce
from operator import or_

from twostars.errors import TooLarge

BITS = 36
EVERY_BIT = (1 << BITS) - 1
Cube = tuple[int, int]  # the bits that are fixed, and those of them that are 1

TABLE_BITS = 16  # a truth table then has 8 kB
FEW = 8  # cubes, for which inclusion and exclusion beats splitting
MOST_WORK = 20_000_000  # cubes looked at


class Census:
    """Holds what the counts of one program share: their tables, and a limit on their work."""

    def __init__(self) -> None:
        self.work = 0
        self.tables: dict[int, list[tuple[int, int]]] = {}

    def uncovered(self, cube: Cube, others: list[Cube]) -> int:
        count = 0
        pending = [(1, BITS - cube[0].bit_count(), within(cube, others))]
        while pending:
            sign, free, cubes = pending.pop()
            self.spend(1 + len(cubes))
            if (0, 0) in cubes:  # it fixes nothing, so it covers everything
                continue
            used = reduce(or_, (fixed for fixed, _ in cubes), 0)
            if len(cubes) > 3 and used.bit_count() <= TABLE_BITS:
                count += sign * self.by_table(used, cubes) << free - used.bit_count()
            elif len(cubes) > FEW:
                bit = busiest(cubes)
                pending += [(sign, free - 1, within((bit, ones), cubes)) for ones in (0, bit)]
            else:  # everything, less what each cube is the first to cover
                count += sign << free
                pending += [
                    (-sign, free - cube[0].bit_count(), within(cube, cubes[:index]))
                    for index, cube in enumerate(cubes)
                ]
        return count

    def by_table(self, used: int, cubes: list[Cube]) -> int:
        """The settings of the `used` bits that no cube covers."""
        size = used.bit_count()
        if size not in self.tables:
            self.tables[size] = truth_tables(size)
        tables = dict(zip(single_bits(used), self.tables[size]))
        left = (1 << (1 << size)) - 1
        for fixed, ones in cubes:
            self.spend(1 + (fixed.bit_count() << size >> TABLE_BITS))
            left &= reduce(or_, (tables[bit][not ones & bit] for bit in single_bits(fixed)))
            if not left:
                break
        return left.bit_count()

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise TooLarge("Too many writes overlap, in too many floating bits, to be counted.")


def within(cube: Cube, others: list[Cube]) -> list[Cube]:
    """The others that meet a cube, each once, described by the bits that the cube leaves free."""
    fixed, ones = cube
    return list({(f & ~fixed, o & ~fixed) for f, o in others if not (o ^ ones) & f & fixed})


def busiest(cubes: list[Cube]) -> int:
    """Of the largest cube's fixed bits, the one that the most cubes fix."""
    masks = [fixed for fixed, _ in cubes]
    candidates = single_bits(min(masks, key=int.bit_count))
    return max(candidates, key=lambda bit: sum(map(bit.__and__, masks)) // bit)


def single_bits(number: int) -> list[int]:
    bits = []
    while number:
        bits.append(number & -number)
        number &= number - 1
    return bits


def truth_tables(size: int) -> list[tuple[int, int]]:
    """For each of `size` bits, the settings in which it is 0 and those in which it is 1."""
    tables: list[tuple[int, int]] = []
    for bit in range(size):
        half = 1 << bit
        low = (1 << half) - 1
        tables = [(zero | zero << half, one | one << half) for zero, one in tables]
        tables.append((low, low << half))
    return tables
