"""A cube is the addresses that agree on some fixed bits, while the other bits float."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import reduce
from itertools import compress
from operator import or_

from twostars.kernel import Memory
from twostars.lib.bitboard import indices
from twostars.progress import tracked

from .crowds import BITS, Census, Cube

FEW = 8  # earlier cubes, up to which compiling a kernel would not pay
FLAGS = bytes.maketrans(b"01", b"\0\1")


def size(cube: Cube) -> int:
    return 1 << BITS - cube[0].bit_count()


def uncovered(cube: Cube, others: list[Cube]) -> int:
    """The addresses of a cube, less those that each of a few others is the first to cover."""
    fixed, ones = cube
    shared = [(f | fixed, o | ones) for f, o in others if not (o ^ ones) & f & fixed]
    if cube in shared:
        return 0
    return size(cube) - sum(uncovered(part, shared[:index]) for index, part in enumerate(shared))


def fresh(cubes: list[Cube]) -> Iterator[int]:
    """For each cube, the number of its addresses that lie in no earlier one."""
    keeping: list[Cube] = []  # the earlier cubes that had any
    earlier, census = 0, None  # a bit for each of those
    with ExitStack() as cleanup:
        for index, apart in enumerate(disjoint(cubes)):
            cube, meeting = cubes[index], earlier & ~apart
            if not meeting:
                count = size(cube)
            elif meeting.bit_count() <= FEW:
                count = uncovered(cube, [cubes[other] for other in indices(meeting)])
            else:
                census = census or Census(cleanup.enter_context(Memory()), cubes)
                count = census.uncovered(cube, keeping)
            if count:
                earlier |= 1 << index
                keeping.append(cube)
            yield count


def disjoint(cubes: list[Cube]) -> Iterator[int]:
    """For each cube, a bit for each other one that fixes some bit the opposite way."""
    width = 2 * BITS
    demands = [f"{ones << BITS | fixed ^ ones:0{width}b}" for fixed, ones in cubes]
    joined = "".join(reversed(demands))
    makers = [int(joined[demand::width] or "0", 2) for demand in range(width)]
    opponents = makers[BITS:] + makers[:BITS]
    for made in tracked(demands):
        yield reduce(or_, compress(opponents, made.encode().translate(FLAGS)), 0)
