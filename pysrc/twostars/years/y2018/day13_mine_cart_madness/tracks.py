"""Reads the map, in which a space out of place moves a cart or breaks a loop."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.bitboard import Board, from_rows, without
from twostars.text import Text
from twostars.words import plural

from .meta import CARTS, CELLS, REAL_SIDES, dropped_indent

PIECES = " -|/\\+^>v<"
SKETCH = 12  # a map of so few rows may have loose ends, as the puzzle's first drawing does


class Mine(NamedTuple):
    rows: list[str]  # of equal length
    empty_rows: int = 0  # above them
    doubtful_rows: int = 0  # blank lines above the map that may or may not be rows of it


def read(text: Text) -> Mine:
    first, width = text.numbers[0], max(map(len, text.lines))
    double_spaced = len(text) > SKETCH and all(b - a > 1 for a, b in pairwise(text.numbers))
    step = 2 if double_spaced else 1
    height = (text.numbers[-1] - first) // step + 1
    CELLS.check(width * height)
    rows = [" " * width] * height
    for index, line in enumerate(text.lines):
        if line.encode("ascii", "replace").translate(None, PIECES.encode()):
            stray = line.lstrip(PIECES)
            what = f"track, a cart or a space in column {len(line) - len(stray) + 1}"
            raise text.expected(index, what, stray[0])
        rows[(text.numbers[index] - first) // step] = line.ljust(width)
    CARTS.check(sum(map("".join(rows).count, "^>v<")))
    _check_joints(rows, first)
    rows = _unindented(rows, dropped_indent(text.lines), first)
    if height not in REAL_SIDES:
        return Mine(rows)
    # A real map's empty row is a line of spaces as wide as the map, unless an editor stripped it.
    above, below = (
        list(takewhile(lambda line: not line.strip(), lines))
        for lines in (text.pasted[: first - 1][::-1], text.pasted[text.numbers[-1] :])
    )
    top, bottom = (sum(len(line) >= width for line in lines) for lines in (above, below))
    missing = REAL_SIDES[-1] - height
    return Mine(rows, min(top, missing), 0 if top or bottom else min(len(above), missing))


def loose_ends(rows: list[str]) -> Board:
    """The pieces that lack a neighbour to join, with a stride of one more than the width."""
    stride = len(rows[0]) + 1
    across, upright, rising, falling = (
        from_rows(rows, pieces, stride) for pieces in ("-<>+", "|^v+", "/", "\\")
    )
    sideways, lengthways = across | rising | falling, upright | rising | falling
    west, east = sideways << 1, sideways >> 1
    north, south = lengthways << stride, lengthways >> stride
    return (
        without(across, west & east)
        | without(upright, north & south)
        | without(rising, east & south | west & north)
        | without(falling, west & south | east & north)
    )


def _check_joints(rows: list[str], first: int) -> None:
    if not (loose := loose_ends(rows)):
        return
    if lost := _lost_spaces(rows):
        raise InputError(
            f"The first line has lost its {plural(lost, 'leading space')}, so its track does not "
            "meet the track below. Put them back, or load the input as a file.",
            first,
        )
    if len(rows) > SKETCH:
        y, x = divmod((loose & -loose).bit_length() - 1, len(rows[0]) + 1)
        cause = "The paste may have been cut off."
        if 0 < y < len(rows) - 1 or (not y and rows[0].strip("| ").count("|") == 0):
            cause = "Spaces are part of the map: check that this line and the next have all theirs."
        raise InputError(
            f"The track {rows[y][x]} in column {x + 1} leads nowhere. {cause}", first + y
        )


def _lost_spaces(rows: list[str]) -> int:
    """The indent that would join an unindented first line to the second, or 0."""
    top, width = rows[0].rstrip(), len(rows[0])
    if top[0] != "/" or len(rows) < 2:
        return 0
    lost = len(rows[1]) - len(rows[1].lstrip())
    guesses = [x for x in range(lost, width - len(top) + 1) if rows[1][x] in "|^v+\\"]
    for indent in guesses[:200]:
        mended = [(" " * indent + top).ljust(width), *rows[1:3]]
        if loose_ends(mended) & (1 << 2 * (width + 1)) - 1 == 0:
            return indent
    return 0


def _unindented(rows: list[str], indent: int, first: int) -> list[str]:
    if indent and len(rows) in REAL_SIDES and len(rows[0]) - indent in REAL_SIDES[:-1]:
        raise InputError(
            "The map is indented, and has empty columns of its own, so there is no telling "
            "which column is x=0. Paste it without the indent.",
            first,
        )
    return [row[indent:] for row in rows]
