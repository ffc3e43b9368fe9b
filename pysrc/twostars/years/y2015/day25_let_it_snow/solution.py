"""Let It Snow: a place in the grid is a count of multiplications, and those are one power."""

from typing import NamedTuple

from twostars.text import Text

PLACE = "row {row:natural}, column {column:natural}."
ORDER = f"Enter the code at {PLACE}"
SENTENCE = f"To continue, please consult the code grid in the manual.  {ORDER}"
BARE = "{row:natural}, {column:natural}", "{row:natural} {column:natural}"


class Place(NamedTuple):
    row: int
    column: int


def parse(text: Text) -> Place:
    place = Place(*text.either(0, SENTENCE, ORDER, PLACE, *BARE)[1])
    text.ends_after(1)
    text.check([place], all, "a row and a column that count from 1")
    return place


def part1(place: Place, *, first: int, multiplier: int, modulus: int) -> int:
    steps = codes_before(place)
    return first * pow(multiplier, steps, modulus) % modulus if steps else first


def codes_before(place: Place) -> int:
    """Those on the earlier diagonals, and those to the left on its own."""
    diagonals = place.row + place.column - 2
    return diagonals * (diagonals + 1) // 2 + place.column - 1
