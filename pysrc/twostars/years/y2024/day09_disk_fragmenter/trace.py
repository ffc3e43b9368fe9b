"""The whole disk as a defragmenter draws it, and the blocks round the place just filled."""

from functools import partial
from math import isqrt

from twostars.frames import Frame, Item, Legend, Trace, cells, grid, window
from twostars.words import brief, plural

from .solution import Disk, block_moves, blocks, checksum, file_moves

LEGEND: Legend = {
    ".": ("free", "empty"),
    "#": ("not moved", "blue"),
    "m": ("moved", "green"),
    "@": ("just moved", "hot"),
    "x": ("just freed", "violet"),
}
MOST_CELLS = 5_000


def trace(disk: Disk, part: int) -> Trace:
    moves = list(block_moves(disk) if part == 1 else file_moves(disk))
    ids = blocks(disk)
    marks = bytearray(b"#."[file is None] for file in ids)
    scale = 1 + len(ids) // MOST_CELLS
    width = min(100, max(14, isqrt(3 * len(ids))))
    title = "The disk" if scale == 1 else f"The disk, one block in {scale:,}"

    def frame(caption: str, filled: range, freed: range, answer: int | None = None) -> Frame:
        drawn = list(marks[::scale].decode())
        for mark, places in (("x", freed), ("@", filled)):
            for place in places:
                drawn[place // scale] = mark
        rows = [
            "".join(drawn[at : at + width]).ljust(width) for at in range(0, len(drawn) or 1, width)
        ]
        near = window(len(ids), filled.start, 42)
        items: list[Item] = [
            ("·", "empty")
            if ids[at] is None
            else (f"{ids[at]}", LEGEND["@" if at in filled else chr(marks[at])][1])
            for at in near
        ]
        close = cells(f"The IDs from block {near.start:,} on", items)
        return Frame(caption, [grid(title, rows, LEGEND), close], answer)

    nothing = range(0)
    yield frame(f"The disk holds {plural(len(disk.files), 'file')}.", nothing, nothing)
    for file, length, source, target in moves:
        filled, freed = range(target, target + length), range(source, source + length)
        for new, old in zip(filled, freed):
            ids[new], ids[old] = file, None
            marks[new], marks[old] = b"m."
        caption = f"File {file:,} moves {plural(length, 'block')} from {source:,} to {target:,}."
        yield partial(frame, caption, filled, freed)
    answer = checksum(disk, moves)
    yield frame(
        f"Nothing more can move. The checksum is {brief(answer)}.", nothing, nothing, answer
    )
