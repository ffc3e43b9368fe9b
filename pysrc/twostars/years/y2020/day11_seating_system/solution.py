"""Seating System: the whole room is one big integer, and a round is a few dozen operations on it.

Seats see each other or not at all, and a threshold rule on such mutual links always ends at rest or
flipping between two states (Goles and Olivos), so two rounds of history suffice.
"""

from collections.abc import Iterator
from itertools import count

from twostars.errors import NoAnswer
from twostars.lib.bitboard import Board, count_around, from_rows, without
from twostars.lib.idioms import last
from twostars.progress import report
from twostars.text import Text
from twostars.words import plural

from .meta import CELLS
from .sight import at_least, in_sight


def parse(text: Text) -> list[str]:
    rows = text.rows("L.#")
    CELLS.check(len(rows) * len(rows[0]))
    return rows


def part1(rows: list[str], *, tolerance: int) -> int:
    return last(rounds(rows, tolerance, past_floor=False)).bit_count()


def part2(rows: list[str], *, tolerance: int) -> int:
    return last(rounds(rows, tolerance, past_floor=True)).bit_count()


def rounds(rows: list[str], tolerance: int, past_floor: bool) -> Iterator[Board]:
    """The taken seats at the start, and after each round that changes something."""
    stride = len(rows[0]) + 1
    seats, taken, floor = (from_rows(rows, marked, stride) for marked in ("L#", "#", "."))
    far_view = in_sight(floor, stride)
    before, every_seat = taken, seats.bit_count()
    for done in count():
        yield taken
        counts = far_view(taken) if past_floor else count_around(taken, stride)
        staying = without(taken, at_least(counts, tolerance))
        after = staying | without(seats, at_least(counts, 1))
        changed = (after ^ taken).bit_count()
        if not changed:
            return
        if after == before:
            raise restless(done, changed)
        report(every_seat - changed, every_seat)
        before, taken = taken, after


def restless(since: int, seats: int) -> NoAnswer:
    changing = plural(seats, "seat")
    return NoAnswer(f"The room never settles: from round {since:,} on, {changing} keep changing.")
