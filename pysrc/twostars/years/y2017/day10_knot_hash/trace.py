"""The marks by place, a straight line at first, as one stretch after another is reversed."""

from collections.abc import Collection
from functools import partial

from twostars.frames import Dots, Frame, Item, Panel, Trace, cells, series, table
from twostars.kernel import U8, Memory
from twostars.lib.idioms import batches
from twostars.words import plural
from twostars.years.y2017.knot.hashing import BLOCK, MARKS, ROUNDS, lengths_of, twist

from .solution import as_numbers, part2


def trace(line: str, part: int, *, marks: int = MARKS) -> Trace:
    lengths = as_numbers(line, marks) if part == 1 else list(lengths_of(line))
    with Memory() as memory:
        ring, at = memory.array(U8, range(marks)), 0

        def frame(done: int, start: int, length: int) -> Frame:
            caption = f"Round {done // len(lengths) + 1}: " if part == 2 else ""
            caption += f"{plural(length, 'mark')} reversed from place {start}. "
            caption += f"A skip of {done:,} leads on to place {at}."
            stretch = {(start + step) % marks for step in range(length)}
            return Frame(caption, [_plot(ring[:].tobytes(), stretch)])

        yield Frame("The marks start in order.", [_plot(bytes(range(marks)), ())])
        for skip, length in enumerate(lengths * (1 if part == 1 else ROUNDS)):
            start, at = at, twist(ring, at, length, skip)
            yield partial(frame, skip, start, length)
        final = ring[:].tobytes()
    if part == 1:
        caption = f"The first two marks give {final[0]} × {final[1]} = {final[0] * final[1]:,}."
        yield Frame(caption, [_rows(final, (0, 1))], final[0] * final[1])
    else:
        digest = part2(line)
        dense = cells("The hash", [("".join(pair), "gold") for pair in batches(digest, 2)])
        caption = "The exclusive or of each row of 16 marks is one byte of the hash."
        yield Frame(caption, [dense, _rows(final, ())], digest)


def _plot(marks: bytes, stretch: Collection[int]) -> Panel:
    dots = [
        Dots([point for point in enumerate(marks) if point[0] not in stretch], "blue", "a mark"),
        Dots([point for point in enumerate(marks) if point[0] in stretch], "hot", "just reversed"),
    ]
    return series("The ring, cut open", dots=dots, axes=("Place", "Mark"))


def _rows(marks: bytes, gold: Collection[int]) -> Panel:
    items: list[Item] = [(mark, "gold" if at in gold else "plain") for at, mark in enumerate(marks)]
    width = min(BLOCK, len(items))
    items += [""] * (-len(items) % width)
    return table("The ring, row by row", map(str, range(width)), batches(items, width))
