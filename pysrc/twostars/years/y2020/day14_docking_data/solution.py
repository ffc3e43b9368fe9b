"""Docking Data: count the addresses that each write keeps, and never list them.

A write in part 2 covers a cube of addresses: some bits are fixed and the rest float. Going through
the writes backwards, each keeps the part of its cube that no later one covers, and most meet none.
"""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from functools import reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from twostars.kernel import Memory
from twostars.lib.bitboard import indices
from twostars.progress import tracked
from twostars.text import Text

from .cubes import BITS, EVERY_BIT, Cube, size, uncovered

MOST_LINES = 50_000
FEW = 8  # later writes, up to which compiling a kernel would not pay
FLAGS = bytes.maketrans(b"01", b"\0\1")


class Write(NamedTuple):
    ones: int  # the mask's bits that are 1
    floating: int  # and those that are X
    address: int
    value: int


def parse(text: Text) -> list[Write]:
    """The writes, each with the mask that is then in force."""
    text.at_most(MOST_LINES)
    statement = re.compile(r"mask ?= ?([01x]+)|mem ?\[ ?([0-9]+) ?\] ?= ?([0-9]+)")
    writes, ones, floating = [], 0, None
    for index, found in enumerate(map(statement.fullmatch, text.lines)):
        if not found:
            raise text.expected(index, "“mask = ” and 0, 1 or X, or a write such as mem[5] = 42")
        if mask := found[1]:
            if len(mask) != BITS:
                raise text.error(index, f"Expected a mask of {BITS} bits, but found {len(mask)}.")
            ones = int(mask.replace("x", "0"), 2)
            floating = int(mask.replace("x", "1"), 2) ^ ones
        elif floating is None:
            raise text.expected(index, "a mask before the first write")
        else:
            address, value = int(found[2]), int(found[3])
            if address | value > EVERY_BIT:
                raise text.expected(index, f"a number of {BITS} bits", str(max(address, value)))
            writes.append(Write(ones, floating, address, value))
    return writes


def part1(writes: list[Write]) -> int:
    memory = {address: value & floating | ones for ones, floating, address, value in writes}
    return sum(memory.values())


def part2(writes: list[Write]) -> int:
    return sum(write.value * addresses for write, addresses in kept(writes))


def cube_of(write: Write) -> Cube:
    fixed = EVERY_BIT ^ write.floating
    return fixed, (write.address | write.ones) & fixed


def kept(writes: list[Write]) -> Iterator[tuple[Write, int]]:
    """From the last write to the first: at how many addresses it is never overwritten."""
    writes = writes[::-1]
    cubes = list(map(cube_of, writes))
    keeping: list[Cube] = []  # the later writes that keep anything
    later, census = 0, None  # a bit for each of those
    with ExitStack() as cleanup:
        for index, apart in enumerate(disjoint(cubes)):
            cube, meeting = cubes[index], later & ~apart
            if not meeting:
                count = size(cube)
            elif meeting.bit_count() <= FEW:
                count = uncovered(cube, [cubes[other] for other in indices(meeting)])
            else:
                from .crowds import Census  # real inputs never need it

                census = census or Census(cleanup.enter_context(Memory()), len(cubes))
                count = census.uncovered(cube, keeping)
            if count:
                later |= 1 << index
                keeping.append(cube)
            yield writes[index], count


def disjoint(cubes: list[Cube]) -> Iterator[int]:
    """For each cube, a bit for each other one that fixes some bit the opposite way."""
    width = 2 * BITS
    demands = [f"{ones << BITS | fixed ^ ones:0{width}b}" for fixed, ones in cubes]
    joined = "".join(reversed(demands))
    makers = [int(joined[demand::width] or "0", 2) for demand in range(width)]
    opponents = makers[BITS:] + makers[:BITS]
    for made in tracked(demands):
        yield reduce(or_, compress(opponents, made.encode().translate(FLAGS)), 0)
