"""Chocolate Charts: make the recipes a byte each, and search each new batch for the digits.

No formula skips ahead, since the elves keep going back to the start of the board. The input stays
text, because a leading zero is part of what part 2 looks for. A search that outgrows the board
goes on in `trail.py`, which keeps only the scores that an elf can step on.
"""

from collections.abc import Iterator

from twostars.errors import TooLarge
from twostars.kernel import U8, Memory
from twostars.limits import Limit
from twostars.progress import chunks, report
from twostars.text import Text, lone_number

from .kitchen import Kitchen, find
from .meta import SKIPPED
from .trail import batches

ROOMS = (1_000, 25_000_000)  # a search that outgrows one board starts on the next
BATCH = 500_000  # recipes


def parse(text: Text) -> str:
    return lone_number.digits(text, "a number, such as 123456")


def part1(digits: str, *, scores: int) -> str:
    skipped = recipes_to_skip(digits)
    with Memory() as memory:
        kitchen = Kitchen(memory, skipped + scores)
        for _, high in chunks(skipped + scores):
            kitchen.make(high)
        return "".join(map(str, kitchen.board[skipped : skipped + scores]))


def part2(digits: str, *, limit: int) -> int:
    with Memory() as memory:
        sought = memory.array(U8, map(int, digits))
        pairs = memory.array(U8, (f"{pair:02}" in digits for pair in range(100)))
        for scores, offset, low, high in stretches(memory, limit, overlap=len(digits) - 1):
            if (place := find(scores, low, high, sought, pairs)) >= 0:
                return offset + place
            report(offset + high, limit)
    raise not_found(limit)


def stretches(memory: Memory, limit: int, overlap: int) -> Iterator[tuple[U8, int, int, int]]:
    """Each batch's array, the recipe that this starts with, and the batch's bounds in it."""
    batch = min(BATCH, limit // 32 + 1)
    for room in (min(room, limit) for room in ROOMS):
        kitchen = Kitchen(memory, room)
        for low in range(0, room, batch):
            high = min(room, low + batch)
            kitchen.make(high)
            yield kitchen.board, 0, max(0, low - overlap), high
        if room == limit:
            return
    for window, start, filled in batches(memory, limit, batch, overlap):
        yield window, start, 0, filled


def recipes_to_skip(digits: str, limit: Limit = SKIPPED) -> int:
    limit.check(int(digits))
    return int(digits)


def not_found(limit: int) -> TooLarge:
    return TooLarge(
        f"The digits are not among the first {limit:,} scores, which is the limit of the search. "
        "They may come later, or never."
    )
