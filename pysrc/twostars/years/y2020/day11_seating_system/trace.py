"""The room settling from its corners inwards, beside the count of seats that still change."""

from functools import partial
from itertools import pairwise

from twostars.frames import Frame, Legend, Line, Panel, Trace, grid, series
from twostars.lib.bitboard import Board, from_rows, to_rows
from twostars.words import plural

from .solution import rounds

SHOWN = 150  # cells each way
ONE_BY_ONE = 4  # rounds. A large room is then shown every second round, or it would flicker.
SMALL = 400  # seats
LEGEND: Legend = {
    ".": ("floor", "empty"),
    "L": ("empty seat", "dim"),
    "#": ("taken seat", "blue"),
    "+": ("just taken", "hot"),
    "-": ("just left", "violet"),
}


def trace(rows: list[str], part: int, *, tolerance: int) -> Trace:
    width, height = len(rows[0]), min(len(rows), SHOWN)
    seats, top = from_rows(rows, "L#", width + 1), (1 << height * (width + 1)) - 1
    boards = partial(rounds, rows, tolerance, part == 2)
    changes = [*((before ^ after).bit_count() for before, after in pairwise(boards())), 0]
    title = "The room" if max(width, len(rows)) <= SHOWN else "The room's top left corner"
    bounds = 0, 0, len(changes), max(1, *changes)

    def picture(done: int, before: Board, after: Board) -> list[Panel]:
        layers = {"L": seats, "#": after, "+": after & ~before, "-": before & ~after}
        layers = {character: board & top for character, board in layers.items()}
        curve = Line(list(enumerate(changes[:done], 1))[:: 1 + len(changes) // 300], "blue")
        return [
            grid(title, to_rows(layers, min(width, SHOWN), height, width + 1), LEGEND),
            series("Seats that changed", [curve], axes=("round", "seats"), bounds=bounds),
        ]

    def frame(done: int, before: Board, after: Board, skips: bool) -> Frame:
        came, left = (after & ~before).bit_count(), (before & ~after).bit_count()
        caption = f"Round {done:,}: {came:,} sat down and {left:,} left, "
        caption += f"which makes {plural(after.bit_count(), 'taken seat')}."
        caption += " Even rounds are skipped, or the room would flicker." * skips
        return Frame(caption, picture(done, before, after))

    where = "next to it" if part == 1 else "in its eight lines of sight"
    caption = f"A seat fills when nobody is {where}, and empties when {tolerance} or more are."
    after = next(boards())
    yield Frame(caption, picture(0, after, after))
    for done, (before, after) in enumerate(pairwise(boards()), 1):
        skips = seats.bit_count() > SMALL and done > ONE_BY_ONE
        if done % 2 or not skips:
            yield partial(frame, done, before, after, skips)
    caption = (
        f"Round {len(changes):,} changed nothing, with {plural(after.bit_count(), 'seat')} taken."
    )
    yield Frame(caption, picture(len(changes), after, after), after.bit_count())
