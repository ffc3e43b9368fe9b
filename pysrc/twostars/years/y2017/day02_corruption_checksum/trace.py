"""Each row, with the two numbers that it contributes."""

from functools import partial

from twostars.frames import Key, Panel, Tone, Trace, cells
from twostars.frames.excerpts import excerpt
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief

from .solution import Row, dividing, quotient


def trace(rows: list[Row], part: int) -> Trace:
    def judge(index: int) -> Verdict:
        row = rows[index]
        if part == 1:
            small, large = min(row), max(row)
            score, sign = large - small, "−"
        else:
            score, sign = quotient(row, index + 1), "÷"
            small, large = next(dividing(row))
        working = f"{brief(large)} {sign} {brief(small)}"
        caption = f"Row {index + 1:,} gives {working} = {brief(score)}."
        return Verdict(score, caption, [working, brief(score)], partial(picture, row, small, large))

    def picture(row: Row, small: int, large: int) -> Panel:
        key: Key = {"blue": "smallest", "hot": "largest"}
        if part == 2:
            key = {"blue": "divisor", "hot": "its multiple"}
        final = len(row) - 1 - row[::-1].index(large)
        tones: dict[int, Tone] = {row.index(small): "blue", final: "hot"}
        return cells("The row", excerpt(row, tones, tones, 16 if row[32:] else 32), key=key)

    return tally(
        range(len(rows)), judge, ["Pair", "Result"], lambda n: f"The rows add up to {brief(n)}."
    )
