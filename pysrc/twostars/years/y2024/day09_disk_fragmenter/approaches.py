from collections.abc import Iterator

from twostars.progress import report, tracked
from twostars.spec import Approach

from .solution import Disk, Move, blocks, checksum


def summed(ids: list[int | None]) -> int:
    return sum(place * file for place, file in enumerate(ids) if file)


def block_by_block(disk: Disk) -> int:
    ids, whole = blocks(disk), sum(disk.files[-1])
    while None in ids:
        free, final = ids.index(None), ids.pop()
        if free < len(ids):
            ids[free] = final
        if len(ids) % 16 == 0:
            report(free * free, whole * whole // 3)  # the search grows as it goes
    return summed(ids)


def file_by_file(disk: Disk) -> int:
    ids = blocks(disk)
    for start, length in tracked(disk.files[::-1]):
        free = 0
        for place in range(start):
            free = free + 1 if ids[place] is None else 0
            if free == length:
                ids[place + 1 - length : place + 1] = ids[start : start + length]
                ids[start : start + length] = [None] * length
                break
    return summed(ids)


def first_fits(disk: Disk) -> Iterator[Move]:
    starts, rooms = list(disk.gaps), list(disk.gaps.values())
    for file in tracked(range(len(disk.files))[::-1]):
        start, length = disk.files[file]
        for gap, room in enumerate(rooms):
            if starts[gap] >= start:
                break
            if room >= length:
                yield file, length, start, starts[gap]
                starts[gap] += length
                rooms[gap] -= length
                break


APPROACHES = (
    Approach(
        "scan-blocks",
        "Scan the blocks",
        "O(blocks²)",
        "Writes out every block, and looks for room from the left edge before each move.",
        block_by_block,
        file_by_file,
    ),
    Approach(
        "scan-gaps",
        "Scan the gaps",
        "O(n²)",
        "Keeps a list of the gaps, and reads it from the left for each file.",
        part2=lambda disk: checksum(disk, first_fits(disk)),
    ),
)
