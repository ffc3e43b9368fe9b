"""Disk Defragmentation: each row is a knot hash in binary, and a flood finds each region."""

from collections.abc import Iterator, Sequence

from twostars.lib.grids import Cell, Grid
from twostars.progress import share
from twostars.text import Text, lone_word
from twostars.years.y2017.knot.hashing import digests


def parse(text: Text) -> str:
    return lone_word.key(text)


def part1(key: str, *, rows: int) -> int:
    return sum(number.bit_count() for number in hashes(key, rows))


def part2(key: str, *, rows: int) -> int:
    with share(0, 0.7):
        disk = disk_of(hashes(key, rows))
    return sum(1 for _ in regions(disk, disk.sides))


def hashes(key: str, rows: int) -> list[int]:
    return list(map(int.from_bytes, digests([f"{key}-{row}" for row in range(rows)])))


def disk_of(numbers: list[int]) -> Grid:
    return Grid(f"{number:0128b}" for number in numbers)


def regions(disk: Grid, steps: Sequence[int]) -> Iterator[list[Cell]]:
    unreached, used = bytearray(disk.encode()), ord("1")
    start = 0
    while (start := unreached.find(used, start)) >= 0:
        region, unreached[start] = [start], 0
        for cell in region:
            for step in steps:
                if unreached[cell + step] == used:
                    unreached[cell + step] = 0
                    region.append(cell + step)
        yield region
