"""Cosmic Expansion: count the pairs that cross each line, and never look at a pair."""

from collections.abc import Iterator

from twostars.lib.grids import Grid
from twostars.text import Text


def parse(text: Text) -> Grid:
    return text.grid(".#")


def part1(sky: Grid) -> int:
    return part2(sky, growth=2)


def part2(sky: Grid, *, growth: int) -> int:
    return sum(
        pairs * width
        for lines in (sky.rows(), sky.columns())
        for pairs, width in crossings(lines, growth)
    )


def crossings(lines: list[str], growth: int) -> Iterator[tuple[int, int]]:
    """For each line, how many pairs of galaxies step from it to the next, and its width."""
    counts = [line.count("#") for line in lines]
    behind, total = 0, sum(counts)
    for count in counts:
        behind += count
        yield behind * (total - behind), 1 if count else growth
