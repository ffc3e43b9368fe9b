"""From looking around every seat in every round, to moving the whole room at once."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from twostars.progress import report
from twostars.spec import Approach

from . import solution

Seat = tuple[int, int]
Watched = Callable[[Seat], Iterable[Seat]]
DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def seats_in_view(rows: list[str], past_floor: bool, seat: Seat) -> Iterator[Seat]:
    for dx, dy in DIRECTIONS:
        x, y = seat[0] + dx, seat[1] + dy
        while 0 <= y < len(rows) and 0 <= x < len(rows[y]):
            if rows[y][x] != ".":
                yield x, y
                break
            if not past_floor:
                break
            x, y = x + dx, y + dy


def cells(rows: list[str], marked: str) -> list[Seat]:
    return [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in marked]


def settled(rows: list[str], watched: Watched, tolerance: int) -> int:
    seats = cells(rows, "L#")
    before = taken = set(cells(rows, "#"))
    done = 0
    while True:
        after = {
            seat
            for seat in seats
            if sum(other in taken for other in watched(seat)) < (tolerance if seat in taken else 1)
        }
        if after == taken:
            return len(taken)
        if after == before:
            raise solution.restless(done, len(after ^ taken))
        report(len(seats) - len(after ^ taken), len(seats))
        before, taken, done = taken, after, done + 1


def cell_by_cell(past_floor: bool, rows: list[str], *, tolerance: int) -> int:
    return settled(rows, partial(seats_in_view, rows, past_floor), tolerance)


def neighbour_lists(past_floor: bool, rows: list[str], *, tolerance: int) -> int:
    lists = {seat: list(seats_in_view(rows, past_floor, seat)) for seat in cells(rows, "L#")}
    return settled(rows, lists.__getitem__, tolerance)


APPROACHES = (
    Approach(
        "cell-by-cell",
        "Cell by cell",
        "O(rounds × cells)",
        "Every seat looks in all eight directions in every round.",
        partial(cell_by_cell, False),
        partial(cell_by_cell, True),
    ),
    Approach(
        "neighbour-lists",
        "Neighbour lists",
        "O(rounds × seats)",
        "Seats never move, so which ones each can see is worked out only once.",
        partial(neighbour_lists, False),
        partial(neighbour_lists, True),
    ),
)
