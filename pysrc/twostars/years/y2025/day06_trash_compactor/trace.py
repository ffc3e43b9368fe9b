"""Each problem as it stands on the sheet, a colour to each number that is read from it."""

from collections.abc import Sequence
from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped

from .solution import Sheet, by_columns, by_rows, result

LEGEND: Legend = {"a": ("one number", "blue"), "b": ("the next", "green")}
SHOWN = 12  # digits each way


def trace(sheet: Sheet, part: int) -> Trace:
    def judge(problem: tuple[str, Sequence[str]]) -> Verdict:
        sign, numbers = problem
        value = result(sign, numbers)
        read = numbers if part == 1 else reversed(numbers)
        terms = (" + " if sign == "+" else " × ").join(n.replace(" ", "") for n in read)
        way = "Row by row" if part == 1 else "Column by column, from the right"
        caption = f"{way}, this is {clipped(terms, 60)} = {brief(value)}."
        return Verdict(
            value, caption, [clipped(terms), brief(value)], partial(_digits, numbers, part)
        )

    problems = list(zip(sheet.signs, by_rows(sheet) if part == 1 else by_columns(sheet)))
    return tally(
        problems, judge, ["Problem", "Result"], lambda n: f"The grand total is {brief(n)}."
    )


def _digits(numbers: Sequence[str], part: int) -> Panel:
    """A grid colours by character, so each digit is a label on a square of its number's colour."""
    digits = [
        (place, index, digit, index) if part == 1 else (index, place, digit, index)
        for index, number in enumerate(numbers[:SHOWN])
        for place, digit in enumerate(number[:SHOWN])
        if digit != " "
    ]
    rows = [[" "] * SHOWN for _ in range(1 + max((y for _, y, _, _ in digits), default=0))]
    for x, y, _, index in digits:
        rows[y][x] = "ab"[index % 2]
    labels = [(x, y, digit) for x, y, digit, _ in digits]
    return grid("The problem", map("".join, rows), LEGEND, labels=labels)
