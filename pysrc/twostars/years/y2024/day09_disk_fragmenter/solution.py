"""Disk Fragmenter: no file is longer than nine blocks, so nine heaps know every useful gap."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import accumulate
from string import digits
from typing import NamedTuple

from twostars.text import Text

from .meta import DIGITS

LONGEST = 9
Run = tuple[int, int]  # its first block, and its length
Move = tuple[int, int, int, int]  # a file's ID, so many of its blocks, from where and to where


class Disk(NamedTuple):
    files: list[Run]  # by ID
    gaps: dict[int, int]  # the length of each, by its first block, from left to right
    ends_in_a_gap: bool


def parse(text: Text) -> Disk:
    written = text.characters(digits)
    DIGITS.check(len(written))
    lengths = list(map(int, written))
    runs = list(zip(accumulate(lengths, initial=0), lengths))
    gaps, end = {}, 0
    for start, length in runs[::2]:
        if length:  # an empty file does not part the gaps beside it
            if start > end:
                gaps[end] = start - end
            end = start + length
    return Disk(runs[::2], gaps, ends_in_a_gap=len(runs) % 2 == 0)


def part1(disk: Disk) -> int:
    return checksum(disk, block_moves(disk))


def part2(disk: Disk) -> int:
    return checksum(disk, file_moves(disk))


def checksum(disk: Disk, moves: Iterable[Move]) -> int:
    """That of the disk as it was, less what each move to the left takes off."""
    doubled = sum(file * n * (2 * start + n - 1) for file, (start, n) in enumerate(disk.files))
    return doubled // 2 - sum(file * n * (source - target) for file, n, source, target in moves)


def block_moves(disk: Disk) -> Iterator[Move]:
    """The last blocks fill the first gaps, as many at once as both the file and the gap have."""
    gaps = iter(disk.gaps.items())
    target = room = 0
    for file in reversed(range(len(disk.files))):
        start, left = disk.files[file]
        while left:
            if not room:
                target, room = next(gaps, (start, 0))
            if target >= start:
                return
            count = left if left < room else room
            left -= count
            yield file, count, start + left, target
            target += count
            room -= count


def file_moves(disk: Disk) -> Iterator[Move]:
    """The room that a file leaves is to the right of all files still to move, and so of no use."""
    rooms, nowhere = dict(disk.gaps), disk.files[-1][0]
    heaps: list[list[int]] = [[] for _ in range(LONGEST + 1)]
    for start, room in rooms.items():
        heaps[min(room, LONGEST)].append(start)
    tops = [heap[0] if heap else nowhere for heap in heaps]
    for file in reversed(range(len(disk.files))):
        start, length = disk.files[file]
        target = min(tops[length:])
        if length and target < start:
            yield file, length, start, target
            size = tops.index(target, length)
            heappop(heaps[size])
            tops[size] = heaps[size][0] if heaps[size] else nowhere
            if room := rooms[target] - length:
                rooms[target + length] = room
                size = min(room, LONGEST)
                heappush(heaps[size], target + length)
                tops[size] = heaps[size][0]


def blocks(disk: Disk, moves: Iterable[Move] = ()) -> list[int | None]:
    """The ID in each block, after some moves."""
    ids: list[int | None] = [None] * sum(disk.files[-1])
    for file, (start, length) in enumerate(disk.files):
        ids[start : start + length] = [file] * length
    for file, length, source, target in moves:
        ids[source : source + length] = [None] * length
        ids[target : target + length] = [file] * length
    return ids
