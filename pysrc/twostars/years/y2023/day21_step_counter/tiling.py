"""The few ways in which the copies of a square garden with a clear border fill up.

Along a clear border no way is shorter than the straight one, so a walk never gains by leaving a
garden and coming back. A garden that lies diagonally from the start is therefore entered at its
nearest corner, and one in line with the start from the garden before it.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from twostars.lib.bitboard import Board, from_rows
from twostars.lib.grids import Grid
from twostars.lib.points import EAST, ORIGIN, Point
from twostars.progress import report

from .meta import UNEVEN

Entries = Mapping[int, Board]  # the plots that are entered from outside at each step


class Kind(NamedTuple):
    """A garden, and those further out that fill as it does, each a side's length later."""

    place: Point  # in gardens from the start
    entered: int  # after so many steps
    rings: list[int]  # the number of plots at each distance from then on
    repeats: bool = False  # along an axis if it lies on one, and else over a quarter of the plane

    def reached(self, steps: int, side: int) -> int:
        total = 0
        for distance, plots in enumerate(self.rings, self.entered):
            if (spare := steps - distance) < 0:
                break
            furthest = spare // side if self.repeats else 0
            for nearest in (0, 1):  # every other garden has the same parity
                if nearest <= furthest and (spare - nearest * side) % 2 == 0:
                    ranks = (furthest - nearest) // 2 + 1
                    total += plots * ranks * (nearest + ranks if all(self.place) else 1)
        return total


def has_clear_border(garden: Grid) -> bool:
    rows = garden.rows()
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return garden.width == garden.height > 1 and "#" not in border


def rings(garden: Grid, entries: Entries) -> Iterator[Board]:
    """The plots that are first reached at each step."""
    stride, ring, last = garden.stride, 0, max(entries)
    unseen = from_rows(garden.rows(), ".S", stride)
    for step in count():
        beside = ring << 1 | ring >> 1 | ring << stride | ring >> stride
        ring = (beside | entries.get(step, 0)) & unseen
        if not ring and step >= last:
            return
        unseen ^= ring
        yield ring


def from_start(garden: Grid) -> Iterator[Board]:
    return rings(garden, {0: from_rows(garden.rows(), "S", garden.stride)})


def kinds(garden: Grid) -> Iterator[Kind]:
    """Every garden of the plane belongs to one of these."""
    yield Kind(ORIGIN, 0, [ring.bit_count() for ring in from_start(garden)])
    for turns in range(4):
        ahead = EAST.turned(-turns)  # the direction that now points east
        _, exits = _crossing(garden, from_start(garden))
        if not exits:
            return
        yield from _eastwards(garden, exits, ahead)
        top_right = next(step for step, plots in exits.items() if plots & 1)
        corner = rings(garden, {0: 1 << (garden.height - 1) * garden.stride})
        sizes = [ring.bit_count() for ring in corner]
        yield Kind(ahead + ahead.turned(-1), top_right + 1, sizes, repeats=True)
        garden = garden.turned()
        report(turns + 1, 4)


def _eastwards(garden: Grid, exits: Entries, ahead: Point) -> Iterator[Kind]:
    """Garden after garden, until one is left just as it was entered, a side's length later."""
    entered = 0
    for number in range(1, UNEVEN.most + 1):
        first = min(exits)
        entered += first
        entries = {step - first: plots for step, plots in exits.items()}
        sizes, exits = _crossing(garden, rings(garden, entries))
        if exits == {step + garden.width: plots for step, plots in entries.items()}:
            yield Kind(ahead * number, entered, sizes, repeats=True)
            return
        yield Kind(ahead * number, entered, sizes)
    raise UNEVEN.error()


def _crossing(garden: Grid, spreading: Iterator[Board]) -> tuple[list[int], Entries]:
    """The sizes of the rings, and how they enter the next garden to the east."""
    last_column = from_rows(["#".rjust(garden.width)] * garden.height, "#", garden.stride)
    sizes, exits = [], {}
    for step, ring in enumerate(spreading, 1):
        sizes.append(ring.bit_count())
        if leaving := ring & last_column:
            exits[step] = leaving >> garden.width - 1
    return sizes, exits
