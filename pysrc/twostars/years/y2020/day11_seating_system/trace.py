"""The room settling from its corners inwards, beside the count of seats that still change."""

from functools import partial

from twostars.frames import Frame, Line, Panel, Tone, Trace, grid, series
from twostars.lib.bitboard import Board, to_rows
from twostars.progress import report
from twostars.words import plural

from .solution import adjacent, in_sight, room_of, rounds

SHOWN = 150  # cells each way
ONE_BY_ONE = 4  # rounds. A large room is then shown every second round, or it would flicker.
SMALL = 400  # seats
LEGEND: dict[str, tuple[str, Tone]] = {
    ".": ("floor", "empty"),
    "L": ("empty seat", "dim"),
    "#": ("taken seat", "blue"),
    "+": ("just taken", "hot"),
    "-": ("just left", "violet"),
}


def trace(rows: list[str], part: int, *, tolerance: int) -> Trace:
    room = room_of(rows)
    view = adjacent(room) if part == 1 else in_sight(room)
    seats, taken = room.seats.bit_count(), room.taken
    changes = []
    for after in rounds(room, view, tolerance):
        changes.append((after ^ taken).bit_count())
        report(seats - changes[-1], seats)
        taken = after
    changes.append(0)
    picture = partial(_picture, rows, room.seats, changes)
    where = "next to it" if part == 1 else "in its eight lines of sight"
    caption = (
        f"{plural(seats, 'seat')}. A seat fills when nobody is {where}, "
        f"and empties when {tolerance} or more are."
    )
    taken = room.taken
    yield Frame(caption, picture(0, taken, taken))
    for done, after in enumerate(rounds(room, view, tolerance), 1):
        skips = seats > SMALL and done > ONE_BY_ONE
        if done % 2 or not skips:
            yield partial(_round, picture, done, taken, after, skips)
        taken = after
    answer = taken.bit_count()
    caption = f"Round {len(changes):,} changed nothing, with {plural(answer, 'seat')} taken."
    yield Frame(caption, picture(len(changes), taken, taken), answer)


def _round(
    picture: "partial[list[Panel]]", done: int, before: Board, after: Board, skips: bool
) -> Frame:
    came, left = (after & ~before).bit_count(), (before & ~after).bit_count()
    moves = " and ".join(
        f"{plural(count, 'person', 'people')} {verb}"
        for count, verb in ((came, "sat down"), (left, "left"))
        if count
    )
    caption = f"Round {done:,}: {moves}, which makes {plural(after.bit_count(), 'taken seat')}."
    caption += " Even rounds are skipped, or the room would flicker." * skips
    return Frame(caption, picture(done, before, after))


def _picture(
    rows: list[str], seats: Board, changes: list[int], done: int, before: Board, after: Board
) -> list[Panel]:
    width, height = len(rows[0]), min(len(rows), SHOWN)
    layers = {"L": seats, "#": after, "+": after & ~before, "-": before & ~after}
    top = (1 << height * (width + 1)) - 1
    layers = {character: board & top for character, board in layers.items()}
    drawn = to_rows(layers, min(width, SHOWN), height, width + 1)
    title = "The room" if max(width, len(rows)) <= SHOWN else "The room's top left corner"
    points = list(enumerate(changes[:done], 1))[:: 1 + len(changes) // 300]
    return [
        grid(title, drawn, LEGEND),
        series(
            "Seats that changed",
            [Line(points, "blue")],
            axes=("round", "seats"),
            bounds=(0, 0, len(changes), max(1, *changes)),
        ),
    ]
