"""Seating System: the whole room is one big integer, and a round is a few dozen operations on it.

Looking in a direction is a shift. To look past floor, let the people slide over it first, by 1, 2,
4, ... cells. Seats see each other or not at all, and a threshold rule on such mutual links always
ends at rest or flipping between two states (Goles and Olivos), so two rounds of history suffice.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.lib.bitboard import Board, add3, count_around, from_rows, without
from twostars.progress import report
from twostars.text import Text
from twostars.words import plural

MOST_CELLS = 500_000
Counts = tuple[Board, Board, Board, Board]  # the binary digits of each seat's count, lowest first
View = Callable[[Board], Counts]  # from the taken seats to how many of them each seat sees


class Room(NamedTuple):
    seats: Board
    taken: Board
    floor: Board
    stride: int


def parse(text: Text) -> list[str]:
    rows = text.rows("L.#")
    if (cells := len(rows) * len(rows[0])) > MOST_CELLS:
        raise TooLarge(f"The layout has {cells:,} cells; the limit is {MOST_CELLS:,}.")
    return rows


def part1(rows: list[str], *, tolerance: int = 4) -> int:
    room = room_of(rows)
    return at_rest(room, adjacent(room), tolerance).bit_count()


def part2(rows: list[str], *, tolerance: int = 5) -> int:
    room = room_of(rows)
    return at_rest(room, in_sight(room), tolerance).bit_count()


def room_of(rows: list[str]) -> Room:
    stride = len(rows[0]) + 1
    seats, taken, floor = (from_rows(rows, marked, stride) for marked in ("L#", "#", "."))
    return Room(seats, taken, floor, stride)


def at_rest(room: Room, view: View, tolerance: int) -> Board:
    taken, seats = room.taken, room.seats.bit_count()
    for after in rounds(room, view, tolerance):
        report(seats - (after ^ taken).bit_count(), seats)
        taken = after
    return taken


def rounds(room: Room, view: View, tolerance: int) -> Iterator[Board]:
    """The taken seats after each round that changes something."""
    before = taken = room.taken
    for done in count():
        counts = ones, twos, fours, eights = view(taken)
        staying = without(taken, at_least(counts, tolerance))
        after = staying | without(room.seats, ones | twos | fours | eights)
        if after == taken:
            return
        if after == before:
            raise restless(done - 1, (after ^ taken).bit_count())
        before, taken = taken, after
        yield taken


def restless(done: int, seats: int) -> NoAnswer:
    return NoAnswer(
        f"The room never settles: from round {done + 1:,} on, "
        f"{plural(seats, 'seat')} change in every round."
    )


def at_least(counts: Counts, least: int) -> Board:
    """The cells whose count reaches `least`, comparing from its lowest 1 digit upwards."""
    lowest = (least & -least).bit_length() - 1
    reached = counts[lowest]
    for place in range(lowest + 1, 4):
        reached = reached & counts[place] if least >> place & 1 else reached | counts[place]
    return reached


def adjacent(room: Room) -> View:
    return lambda taken: count_around(taken, room.stride)


def in_sight(room: Room) -> View:
    steps = (1, room.stride - 1, room.stride, room.stride + 1)
    lines = [(step, slides(room.floor, step)) for step in steps]

    def view(taken: Board) -> Counts:
        seen: list[Board] = []
        for step, leaps in lines:
            forwards = backwards = taken
            for leap, ends, starts in leaps:
                forwards |= forwards << leap & ends
                backwards |= backwards >> leap & starts
            seen += forwards << step, backwards >> step
        return total(*seen)

    return view


def slides(floor: Board, step: int) -> list[tuple[int, Board, Board]]:
    """Leaps of 1, 2, 4, ... steps, with the last and the first cells of such runs of floor."""
    leaps, leap, ends = [], step, floor
    while ends:
        leaps.append((leap, ends, ends >> leap - step))
        ends &= ends << leap
        leap *= 2
    return leaps


def total(*eight: Board) -> Counts:
    """How many of eight boards hold each cell."""
    (a, a_twos), (b, b_twos) = add3(*eight[:3]), add3(*eight[3:6])
    ones, carry = add3(a, b, eight[6] ^ eight[7])
    twos, fours = add3(a_twos, b_twos, eight[6] & eight[7])
    more = twos & carry
    return ones, twos ^ carry, fours ^ more, fours & more
