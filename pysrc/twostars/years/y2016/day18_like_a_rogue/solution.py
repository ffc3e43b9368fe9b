"""Like a Rogue: a tile is a trap just when the tiles to its upper left and right differ."""

from collections.abc import Iterable, Iterator

from twostars.kernel import I64, Memory
from twostars.lib.idioms import last
from twostars.progress import chunks
from twostars.text import Text

from .meta import TILES
from .words import descend, packed


def parse(text: Text) -> str:
    row = text[:1].characters(".^")
    text.ends_after(1)
    return row


def part1(first: str, *, rows: int) -> int:
    return last(safe for safe, _ in descent(first, rows, chunks(rows)))


part2 = part1


def descent(
    first: str, rows: int, stretches: Iterable[tuple[int, int]]
) -> Iterator[tuple[int, I64]]:
    """After each stretch of the rows: the safe tiles so far, and the row that comes next."""
    TILES.check(rows * len(first))
    with Memory() as memory:
        row, room = memory.array(I64, packed(first)), memory.array(I64, packed("^" * len(first)))
        traps = 0
        for low, high in stretches:
            traps += descend(row, room, high - low)
            yield high * len(first) - traps, row
