"""Each address a piece to a row, with the patterns that decide it marked."""

import re
from functools import partial
from string import ascii_uppercase

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural

from .solution import ABBA, shared_pair, sides, supports_tls

LEGEND: Legend = {
    **dict.fromkeys(ascii_uppercase, ("letter", "dim")),
    **dict.fromkeys("[]", ("bracket", "solid")),
}


def trace(addresses: list[str], part: int) -> Trace:
    protocol = "TLS" if part == 1 else "SSL"
    closing = f"Of {plural(len(addresses), 'address', 'addresses')}, {protocol} is supported by"
    judge = _tls if part == 1 else _ssl
    return tally(addresses, judge, ["Address", protocol], lambda n: f"{closing} {n:,}.")


def _tls(address: str) -> Verdict:
    outside, inside = (found[0] if (found := ABBA.search(side)) else "" for side in sides(address))
    caption = f"{outside} stands outside, and no ABBA inside." if outside else "There is no ABBA."
    if inside:
        caption = f"{inside} stands within brackets."
    return _verdict(address, supports_tls(address), caption, outside, inside)


def _ssl(address: str) -> Verdict:
    if pair := shared_pair(address):
        a, b = pair
        aba, bab = a + b + a, b + a + b
        return _verdict(address, True, f"{aba} stands outside, and {bab} inside.", aba, bab)
    return _verdict(address, False, "No ABA outside has its BAB inside.", "", "")


def _verdict(address: str, supported: bool, caption: str, *marked: str) -> Verdict:
    row: list[Item] = [clipped(address, 24), ("yes", "good") if supported else ("no", "bad")]
    return Verdict(supported, caption, row, partial(_pieces, address, *marked))


def _pieces(address: str, outside: str, inside: str) -> Panel:
    """In capitals, since a small v would be drawn as an arrow."""
    rows, lit = [], []
    for y, piece in enumerate(re.findall(r"\[\w+\]|\w+", address)[:15]):
        mark, row = (inside, piece[:60]) if piece[0] == "[" else (outside, " " + piece[:59])
        if mark in row:
            lit += [(row.index(mark) + x, y) for x in range(len(mark))]
        rows.append(row.upper())
    width = max(22, *map(len, rows))
    padded = [row.ljust(width) for row in rows + [""] * (7 - len(rows))]
    return grid("The address", padded, LEGEND, lit=lit, letters=True)
