"""Docking Data: count the addresses that each write keeps, and never list them."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.text import Text

from .crowds import BITS, EVERY_BIT, Cube
from .cubes import fresh
from .meta import LINES

STATEMENT = r"mask ?= ?([01x]+)|mem ?\[ ?(\d+) ?\] ?= ?(\d+)"


class Write(NamedTuple):
    ones: int  # the mask's bits that are 1
    floating: int  # and those that are X
    address: int
    value: int


def parse(text: Text) -> list[Write]:
    """The writes, each with the mask that is then in force."""
    LINES.check(len(text))
    statements = text.records(STATEMENT, "“mask = ” and 0, 1 or X, or a write such as mem[5] = 42")
    writes, ones, floating = [], 0, None
    for index, (mask, *numbers) in enumerate(statements):
        if mask:
            if len(mask) != BITS:
                raise text.error(index, f"Expected a mask of {BITS} bits, but found {len(mask)}.")
            ones = int(mask.replace("x", "0"), 2)
            floating = int(mask.replace("x", "1"), 2) ^ ones
        elif floating is None:
            raise text.expected(index, "a mask before the first write")
        else:
            address, value = map(int, numbers)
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
    backwards = writes[::-1]
    return zip(backwards, fresh(list(map(cube_of, backwards))), strict=True)
