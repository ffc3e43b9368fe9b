"""Mine Cart Madness: move the carts one at a time in reading order, and mark where each stands.

Carts that go a long time without a crash are left to `routes.py`, which tells if they ever will.
"""

from twostars.errors import NoAnswer
from twostars.kernel import Memory
from twostars.progress import report, share
from twostars.text import Text
from twostars.words import plural

from . import tracks
from .routes import foresee
from .tracks import Mine
from .yard import Event, Yard, off_track

BATCH, MOST_QUIET = 50_000, 20_000_000  # moves: between reports, and to wait for a crash


def parse(text: Text) -> Mine:
    return tracks.read(text)


def part1(mine: Mine, *, blank_rows: int | None) -> str:
    return answer(mine, 1, blank_rows)


def part2(mine: Mine, *, blank_rows: int | None) -> str:
    return answer(mine, 2, blank_rows)


def answer(mine: Mine, part: int, blank_rows: int | None) -> str:
    top = rows_above(mine, blank_rows)
    with Memory() as memory:
        yard = Yard(mine, memory)
        return yard.written(outcome(yard, part).place, top)


def outcome(yard: Yard, part: int) -> Event:
    check_count(yard.count, part)
    carts = yard.count
    quiet = 0  # moves since the last crash
    patience = min(MOST_QUIET, 20 * len(yard.map))
    work = (carts + 1 if part == 2 else 2) * patience * 5 // 4  # a fifth is left for the routes
    while quiet < patience:
        ticks = 1 if yard.count == 1 else min(BATCH, patience) // yard.count + 1
        crash, derailed = yard.run(ticks)
        if crash and part == 1:
            return Event(yard.tick, crash)
        if derailed:
            raise off_track(Event(yard.tick, derailed), yard)
        if yard.count == 1:
            return Event(yard.tick, yard.carts[0] >> 4)
        quiet = 0 if crash else quiet + ticks * yard.count
        report((carts - yard.count) * patience + 2 * quiet, work)
    with share(0.8, 1):
        return foresee(yard, part)


def check_count(carts: int, part: int) -> None:
    if part == 1 and carts < 2:
        raise NoAnswer(f"A crash takes two carts, and the map has {plural(carts, 'cart')}.")
    if part == 2 and carts % 2 == 0:
        raise NoAnswer(
            f"The map has {carts:,} carts and each crash takes two, so none is the last."
        )


def rows_above(mine: Mine, blank_rows: int | None) -> int:
    if blank_rows is None and mine.doubtful_rows:
        raise NoAnswer(
            f"The map has {len(mine.rows)} rows where real ones have 150, and a line above it, so "
            "there is no telling which row is y=0. If your input starts with an empty row, set "
            f"blank_rows to {mine.doubtful_rows}; if it starts with track, to 0."
        )
    return mine.empty_rows if blank_rows is None else blank_rows
