"""The letters that the stars can spell, and how to read a row of them."""

from itertools import groupby

Font = dict[str, list[str]]  # each letter's rows
UNKNOWN = "?"
TALLEST = 10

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


def tall() -> Font:
    """The letters of real messages."""
    return _cut("ABCEFGHJ", _A_TO_J) | _cut("KLNPRXZ", _K_TO_Z)


def short() -> Font:
    """The letters of the puzzle's example."""
    return {"H": [*["#...#"] * 3, "#####", *["#...#"] * 4], "I": ["###", *[".#."] * 6, "###"]}


def read(rows: list[str]) -> str:
    """A character for each shape between the empty columns of a picture."""
    known = {tuple(zip(*shape)): name for font in (tall(), short()) for name, shape in font.items()}
    pieces = groupby(zip(*rows), lambda column: "#" in column)
    return "".join(known.get(tuple(columns), UNKNOWN) for lit, columns in pieces if lit)


def _cut(letters: str, sheet: str) -> Font:
    pieces = sheet.split()
    return {letter: pieces[place :: len(letters)] for place, letter in enumerate(letters)}
