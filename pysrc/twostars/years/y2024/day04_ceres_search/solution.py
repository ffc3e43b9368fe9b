"""Ceres Search: a word has one X and a cross has one A, so each is found once, from there."""

from collections.abc import Iterator

from twostars.lib.grids import Cell, Grid
from twostars.text import Text

Find = tuple[Cell, ...]  # the letter that it was found from, and then its others
ENDS = "MS", "SM"


def parse(text: Text) -> Grid:
    return text.grid("XMAS.")


def part1(letters: Grid) -> int:
    return sum(1 for _ in words(letters))


def part2(letters: Grid) -> int:
    return sum(1 for _ in crosses(letters))


def words(letters: Grid) -> Iterator[Find]:
    """The border matches no letter, so a word that runs off the edge stops there."""
    for x in letters.cells("X"):
        for step in letters.eight:
            if (
                letters[x + step] == "M"
                and letters[x + 2 * step] == "A"
                and letters[x + 3 * step] == "S"
            ):
                yield x, x + step, x + 2 * step, x + 3 * step


def crosses(letters: Grid) -> Iterator[Find]:
    up, down = letters.step((1, -1)), letters.step((1, 1))
    for a in letters.cells("A"):
        if (
            letters[a - up] + letters[a + up] in ENDS
            and letters[a - down] + letters[a + down] in ENDS
        ):
            yield a, a - up, a + up, a - down, a + down
