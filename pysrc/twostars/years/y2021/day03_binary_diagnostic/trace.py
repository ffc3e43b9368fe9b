"""The report's bits: counted by column, or sieved down to one number."""

from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .solution import gamma, part1, part2, sieve

LEGEND: Legend = {"0": ("zero", "empty"), "1": ("one", "blue")}


def trace(numbers: list[str], part: int) -> Trace:
    return _counting(numbers) if part == 1 else _sieving(numbers)


def _counting(numbers: list[str]) -> Trace:
    bits, ledger = gamma(numbers), Ledger("Counts", "Column", "Ones", "Zeros", "Gamma so far")
    for at, column in enumerate(zip(*numbers)):
        row = [str(at + 1), brief(column.count("1")), brief(column.count("0")), bits[: at + 1]]
        caption = f"Column {at + 1} holds mostly {bits[at]}."
        yield ledger.step(caption, row, partial(_bits, numbers, at))
    answer = part1(numbers)
    yield ledger.end(f"Gamma, {brief(int(bits, 2))}, times its inverse is {brief(answer)}.", answer)


def _sieving(numbers: list[str]) -> Trace:
    ledger = Ledger("The sieve", "Rating", "Bits kept", "Numbers left")
    for name, common in (("Oxygen", True), ("CO2", False)):
        for at, left in enumerate(sieve(numbers, common)):
            caption = (
                f"{name}: a {left[0][at]} in column {at + 1} leaves {plural(len(left), 'number')}."
            )
            row = [name, left[0][: at + 1], brief(len(left))]
            yield ledger.step(caption, row, partial(_bits, left, at))
    answer = part2(numbers)
    yield ledger.end(f"The two numbers that were left multiply to {brief(answer)}.", answer)


def _bits(numbers: list[str], column: int) -> Panel:
    shown = numbers[:16]
    lit = [(column, y) for y in range(len(shown))]
    return grid(
        f"{len(shown)} of {plural(len(numbers), 'number')}", shown, LEGEND, lit=lit, letters=True
    )
