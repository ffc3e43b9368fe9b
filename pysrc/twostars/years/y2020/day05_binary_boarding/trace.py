"""The plane filling up, each pass read as a binary number. The first goes letter by letter."""

from collections.abc import Iterable
from functools import partial

from twostars.frames import Frame, Item, Legend, Panel, Trace, cells, grid
from twostars.progress import tracked

from .approaches import narrowed
from .solution import Passes, part1, part2, seat_ids

LEGEND: Legend = {
    ".": ("empty", "empty"),
    "?": ("still possible", "violet"),
    "#": ("taken", "blue"),
    "@": ("this pass", "hot"),
    "*": ("the answer", "gold"),
}
HALVES = {"F": "front", "B": "back", "L": "left", "R": "right"}


def trace(passes: Passes, part: int) -> Trace:
    answer = (part1 if part == 1 else part2)(passes)
    ids, taken = seat_ids(passes), set[int]()

    def step(letters: str, seat: int) -> Frame:
        caption = (
            f"{letters} is {seat:010b} in binary: row {seat // 8}, column {seat % 8}, ID {seat}."
        )
        caption += f" The highest so far is {max(taken)}." * (part == 1)
        return Frame(caption, [_plane(taken, [seat], "@"), _bits(letters, 10)])

    yield from _halving(passes[0])
    for letters, seat in zip(tracked(passes), ids):
        taken.add(seat)
        yield partial(step, letters, seat)
    if part == 1:
        caption, last = f"The highest ID is {answer}.", _bits(passes[ids.index(answer)], 10)
    else:
        caption = f"Seat {answer} is the only free one whose neighbours by ID are both taken."
        last = cells("Seat IDs", [(answer - 1, "blue"), (answer, "gold"), (answer + 1, "blue")])
    yield Frame(caption, [_plane(taken, [answer], "*"), last], answer)


def _halving(letters: str) -> Trace:
    for read in range(1, 11):
        seats, letter = narrowed(range(1024), letters[:read]), letters[read - 1]
        unit, low, high = "row", seats[0] // 8, seats[-1] // 8
        if read > 7:
            unit, low, high = "column", seats[0] % 8, seats[-1] % 8
        left = f"{unit} {low}" if low == high else f"{unit}s {low} to {high}"
        caption = f"{letter} is a binary {int(letter in 'BR')}: the {HALVES[letter]} half, {left}."
        yield Frame(caption, [_plane(set(), seats, "?"), _bits(letters, read)])


def _plane(taken: set[int], marked: Iterable[int], mark: str) -> Panel:
    """The 128 rows of seats run from left to right, in two strips."""
    seats = dict.fromkeys(taken, "#") | dict.fromkeys(marked, mark)
    front, back = (
        ["".join(seats.get(row * 8 + column, ".") for row in rows) for column in range(8)]
        for rows in (range(64), range(64, 128))
    )
    return grid(
        "The plane, front to the left",
        ["", "", *front, "", "", "", *back],
        LEGEND,
        lit=[(s // 8 % 64, s % 8 + (2 if s < 512 else 13)) for s in marked if mark != "?"],
        labels=[(0, 0, "Rows 0 to 63"), (0, 11, "Rows 64 to 127")],
    )


def _bits(letters: str, read: int) -> Panel:
    items: list[Item] = [
        (letter, "dim" if place >= read else "green" if letter in "BR" else "plain")
        for place, letter in enumerate(letters)
    ]
    worth = [2**bit for bit in range(9, -1, -1)]
    return cells("The pass", items, indices=worth, key={"green": "adds the number above it"})
