"""Code Chronicle: a key fits if it passes each of five pins, and a pin has only six heights."""

from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import NamedTuple

from twostars.text import Text

PINS, ROOM = 5, 5  # columns, and the rows between a drawing's top and its bottom
Heights = tuple[int, ...]


class Schematics(NamedTuple):
    locks: list[Heights]
    keys: list[Heights]


def parse(text: Text) -> Schematics:
    """Drawings are told apart by their height, so the blank lines may be lost."""
    rows, tall = text.rows("#."), ROOM + 2
    text.check(rows[:1], lambda row: len(row) == PINS, f"a row of {PINS} cells")
    found = Schematics([], [])
    for top in range(0, len(rows), tall):
        drawing = rows[top : top + tall]
        if len(drawing) < tall:
            raise text.error(top, f"This drawing has under {tall} rows. Was the paste cut off?")
        is_lock = drawing[0][0] == "#"
        columns = map("".join, zip(*(drawing if is_lock else drawing[::-1])))
        pins = [column.rstrip(".") for column in columns]
        if not all(0 < len(pin) < tall and "." not in pin for pin in pins):
            shape = f"{tall} rows, one end all # and the other all dots, with unbroken columns"
            raise text.error(top, f"Expected a lock or a key from here on: {shape}.")
        (found.locks if is_lock else found.keys).append(tuple(len(pin) - 1 for pin in pins))
    return found


def part1(schematics: Schematics) -> int:
    return sum(keys.bit_count() for keys in fitting(schematics, ROOM))


def fitting(schematics: Schematics, room: int) -> Iterator[int]:
    """For each lock, a bit for each key that fits it."""
    passing = [[0] * (ROOM + 1) for _ in range(PINS)]  # by column and height of the pin
    for index, key in enumerate(schematics.keys):
        for by_pin, height in zip(passing, key):
            for pin in range(min(ROOM, room - height) + 1):
                by_pin[pin] |= 1 << index
    for lock in schematics.locks:
        yield reduce(and_, (by_pin[pin] for by_pin, pin in zip(passing, lock)))
