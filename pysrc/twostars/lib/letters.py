"""The letters that puzzles draw, and how to read a row of them."""

from collections.abc import Iterable, Sequence
from functools import cache

from twostars.errors import NoAnswer
from twostars.lib.points import corners
from twostars.spec import Drawn

Font = dict[str, list[str]]  # each letter's rows, in # and .
UNKNOWN = "?"

_SIX_ROWS = """
    .##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####
    #..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
    #..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
    #### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
    #..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
    #..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####
"""
_A_TO_J = """
    ..##..  #####.  .####.  ######  ######  .####.  #....#  ...###
    .#..#.  #....#  #....#  #.....  #.....  #....#  #....#  ....#.
    #....#  #....#  #.....  #.....  #.....  #.....  #....#  ....#.
    #....#  #....#  #.....  #.....  #.....  #.....  #....#  ....#.
    #....#  #####.  #.....  #####.  #####.  #.....  ######  ....#.
    ######  #....#  #.....  #.....  #.....  #..###  #....#  ....#.
    #....#  #....#  #.....  #.....  #.....  #....#  #....#  ....#.
    #....#  #....#  #.....  #.....  #.....  #....#  #....#  #...#.
    #....#  #....#  #....#  #.....  #.....  #...##  #....#  #...#.
    #....#  #####.  .####.  ######  #.....  .###.#  #....#  .###..
"""
_K_TO_Z = """
    #....#  #.....  #....#  #####.  #####.  #....#  ######
    #...#.  #.....  ##...#  #....#  #....#  #....#  .....#
    #..#..  #.....  ##...#  #....#  #....#  .#..#.  .....#
    #.#...  #.....  #.#..#  #....#  #....#  .#..#.  ....#.
    ##....  #.....  #.#..#  #####.  #####.  ..##..  ...#..
    ##....  #.....  #..#.#  #.....  #..#..  ..##..  ..#...
    #.#...  #.....  #..#.#  #.....  #...#.  .#..#.  .#....
    #..#..  #.....  #...##  #.....  #...#.  .#..#.  #.....
    #...#.  #.....  #...##  #.....  #....#  #....#  #.....
    #....#  ######  #....#  #.....  #....#  #....#  ######
"""


def _cut(letters: str, sheet: str) -> Font:
    pieces = sheet.split()
    return {letter: pieces[place :: len(letters)] for place, letter in enumerate(letters)}


FONTS: dict[int, Font] = {  # by height
    6: _cut("ABCEFGHIJKLOPRSUYZ", _SIX_ROWS),
    8: {"H": [*["#...#"] * 3, "#####", *["#...#"] * 4], "I": ["###", *[".#."] * 6, "###"]},
    10: _cut("ABCEFGHJ", _A_TO_J) | _cut("KLNPRXZ", _K_TO_Z),
}


def picture(lit: Iterable[tuple[int, int]]) -> list[str]:
    """Some points, as the rows of the least box that holds them."""
    points = set(lit)
    (left, top), (right, bottom) = corners(points)
    rows = [["."] * (right - left + 1) for _ in range(bottom - top + 1)]
    for x, y in points:
        rows[y - top][x - left] = "#"
    return list(map("".join, rows))


def read(rows: Sequence[str]) -> str:
    """What a picture in # and . spells, with UNKNOWN for each shape that is no letter."""
    inked = [y for y, row in enumerate(rows) if "#" in row]
    rows = rows[inked[0] : inked[-1] + 1] if inked else []
    columns = "".join(f"{''.join(c)}," if "#" in c else " " for c in zip(*rows))
    return "".join(_word(shape, len(rows)) for shape in columns.split())


def spelled(rows: Sequence[str], subject: str = "The picture") -> Drawn:
    """The letters as an answer. If any cannot be read, the error carries the picture."""
    letters, drawing = read(rows), "\n".join(rows)
    if not letters:
        raise NoAnswer(f"{subject} is blank.")
    if UNKNOWN in letters:
        partly = f" ({letters})" if letters.strip(UNKNOWN) else ""
        message = f"{subject} holds shapes that are not known letters{partly}."
        raise NoAnswer(f"{message} Read the message from the picture.", picture=drawing)
    return Drawn(letters, drawing)


def _word(shape: str, height: int) -> str:
    """The letters in a run of inked columns. Only the wide Y of six rows touches the next one."""
    known, word = _shapes(height), ""
    wide = next((columns for columns, letter in known.items() if letter == "Y"), None)
    while wide and shape != wide and shape.startswith(wide):
        word, shape = word + "Y", shape.removeprefix(wide)
    return word + known.get(shape, UNKNOWN)


@cache
def _shapes(height: int) -> dict[str, str]:
    font = FONTS.get(height, {})
    return {"".join(f"{''.join(c)}," for c in zip(*rows)): name for name, rows in font.items()}
