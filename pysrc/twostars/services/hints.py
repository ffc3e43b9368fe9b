"""What a file's path, or the year that is open on the page, says of the puzzle that is meant."""

import re
from typing import NamedTuple

from twostars.catalog import Puzzle


class Hint(NamedTuple):
    year: int | None = None
    day: int | None = None

    def narrowed(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Those that fit all that is known, else those of the year, else all."""
        of_year = [puzzle for puzzle in puzzles if self.year in (None, puzzle._year)]
        return (
            [puzzle for puzzle in of_year if self.day in (None, puzzle._day)] or of_year or puzzles
        )


def from_path(path: str, year: int | None = None) -> Hint:
    """Reads 2016/day05/input.txt, aoc2016/inputs/5.txt, 2016-05.in and their like."""
    if years := list(re.finditer(r"(?<!\d)20[12]\d(?=(?:[0-2]\d)?(?!\d))", path)):
        year, path = int(years[-1][0]), path[years[-1].end() :]
    else:
        path = "/".join(re.split(r"[/\\]", path)[-2:])
    number = r"(0?[1-9]|1\d|2[0-5])(?!\d)"
    day = re.search(rf"(?<![a-z])d(?:ay)?[ _-]?{number}", path, re.IGNORECASE)
    day = day or re.search(rf"(?<!\d){number}", path)
    return Hint(year, int(day[1]) if day else None)
