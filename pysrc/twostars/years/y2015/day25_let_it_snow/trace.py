"""The order in which the grid fills, and then the leap to one code by squaring."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Trace, cells, table, window
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .solution import Place, codes_before, part1


def trace(place: Place, part: int, *, first: int, multiplier: int, modulus: int) -> Trace:
    steps = codes_before(place)
    yield Frame(
        f"The grid fills by rising diagonals, so row {brief(place.row)}, column "
        f"{brief(place.column)} is {plural(steps, 'multiplication')} from the first code.",
        [_order(place)],
    )
    bits, done, power = f"{steps:b}", 0, 1
    ledger = Ledger("Leaps", "Step", "Multiplications", "Code")
    for index, bit in enumerate(bits):
        done = 2 * done + int(bit)
        power = power**2 * multiplier ** int(bit) % modulus
        action = "Square and multiply" if bit == "1" else "Square"
        shown = window(len(bits), index, 26)
        digits: list[Item] = [
            (bits[at], "hot" if at == index else "blue" if at < index else "dim") for at in shown
        ]
        yield ledger.step(
            f"{action}: the power now stands for {plural(done, 'multiplication')}.",
            [action, brief(done), brief(first * power % modulus)],
            partial(cells, "The multiplications, in binary", digits),
        )
    code = part1(place, first=first, multiplier=multiplier, modulus=modulus)
    yield ledger.end(f"The code is {code}.", code)


def _order(place: Place) -> Panel:
    rows, columns = (range(max(1, at - 2), max(1, at - 2) + 4) for at in place)

    def count(at: Place) -> Item:
        return brief(codes_before(at)), "hot" if at == place else "plain"

    body: list[list[Item]] = [
        [(brief(row), "dim"), *(count(Place(row, column)) for column in columns)] for row in rows
    ]
    return table("Multiplications to each cell", ["Row", *map(brief, columns)], body)
