"""Each number's digits under their places, and the sum in both notations."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.progress import tracked
from twostars.words import brief, clipped

from .solution import SYMBOLS, value, written


def trace(numbers: list[str], part: int) -> Trace:
    ledger, total = Ledger("Fuel", "SNAFU", "Decimal", "Sum"), 0
    for snafu in tracked(numbers):
        total += value(snafu)
        row = [clipped(snafu), brief(value(snafu)), brief(total)]
        yield ledger.step(f"{row[0]} stands for {row[1]}.", row, partial(_digits, snafu))
    answer = written(total)
    caption = f"The sum, {brief(total)}, is written {clipped(answer)}."
    yield ledger.end(caption, answer, partial(_digits, answer))


def _digits(snafu: str) -> Panel:
    digits = [SYMBOLS.index(symbol) - 2 for symbol in snafu[-40:]]
    items: list[Item] = [(digit, "violet" if digit < 0 else "plain") for digit in digits]
    powers = reversed(range(len(digits)))
    return cells("Digits, by power of 5", items, indices=powers, key={"violet": "subtracted"})
