"""Each problem's digits, read by rows or by columns, above the running total."""

from collections.abc import Sequence
from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped

from .solution import Sheet, by_columns, by_rows, result

LEGEND: Legend = dict.fromkeys("0123456789", ("digit", "plain"))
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
    shown = [number[:SHOWN] for number in numbers[:SHOWN]]
    if part == 1:
        rows, first = shown, [(x, 0) for x in range(len(shown[0]))]
    else:
        rows = list(map("".join, zip(*shown)))
        first = [(len(shown) - 1, y) for y, row in enumerate(rows) if row[-1] != " "]
    padded = (row.ljust(SHOWN) for row in rows)
    return grid(
        "The problem, with its first number outlined", padded, LEGEND, lit=first, letters=True
    )
