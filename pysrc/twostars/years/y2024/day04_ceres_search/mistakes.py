from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import ENDS, part2, words


@mistake(part=1)
def index_wraps_round(letters: Grid) -> int:
    """You get this if a negative row or column is read from the far side of the grid."""
    rows = letters.rows()
    wrapped = Grid(row[-3:].rjust(3, ".") + row for row in rows[-3:] + rows)
    starts = (wrapped.point(word[0]) for word in words(wrapped))
    return sum(x >= 3 and y >= len(rows[-3:]) for x, y in starts)


@mistake(part=2)
def plus_counts_as_a_cross(letters: Grid) -> int:
    """You get this if two words that meet as a + count too. Only an X does."""
    down = letters.stride
    return part2(letters) + sum(
        letters[a - 1] + letters[a + 1] in ENDS and letters[a - down] + letters[a + down] in ENDS
        for a in letters.cells("A")
    )


@mistake(part=2)
def any_two_of_each(letters: Grid) -> int:
    """You get this if any two Ms and two Ss round an A count. The diagonals may then read MAM and
    SAS."""
    corners = letters.eight[1::2]
    return sum(sorted(letters[a + s] for s in corners) == [*"MMSS"] for a in letters.cells("A"))
