"""Problems whose numbers keep to one side and are sorted by length, so that no column has a gap."""

from collections.abc import Iterator
from random import Random

from twostars.errors import InputError
from twostars.making import lines
from twostars.text import Paste

from .solution import Sheet, by_columns, parse

HEIGHT = 4


def generate(rng: Random, size: int, rare: bool) -> str:
    return _written([_problem(rng, rare) for _ in range(size)])


def _problem(rng: Random, rare: bool) -> list[str]:
    sign = rng.choice("+*")
    width = rng.randint(2, 4 if sign == "+" else 3)
    lengths = [width, *(rng.randint(1, width) for _ in range(HEIGHT - 1))]
    if not rare:
        lengths.sort(reverse=rng.random() < 0.5)
    align = rng.choice([str.ljust, str.rjust])
    numbers = ("".join(rng.choices("0" * rare + "123456789", k=length)) for length in lengths)
    return [*(align(number, width) for number in numbers), sign.ljust(width)]


def _written(problems: list[list[str]]) -> str:
    return lines(map(" ".join, zip(*problems)))


def rarity(sheet: Sheet) -> str | None:
    try:
        columns = [column for problem in by_columns(sheet) for column in problem]
    except InputError:
        return "numbers that do not line up"
    if len(sheet.rows) != HEIGHT:
        return "problems that are not four numbers high"
    if any("0" in row for row in sheet.rows):
        return "the digit 0"
    return "a gap within a column" if any(" " in column.strip() for column in columns) else None


def shrinks(text: str) -> Iterator[str]:
    """Either half of the problems, then each alone."""
    sheet = parse(Paste(text).text(keep_spaces=True))
    if rarity(sheet) or len(sheet.signs) == 1:
        return
    blocks = zip(by_columns(sheet), sheet.signs)
    problems = [[*map("".join, zip(*block)), sign.ljust(len(block))] for block, sign in blocks]
    half = len(problems) // 2
    yield from map(_written, [problems[:half], problems[half:], *([one] for one in problems)])
