"""The first hashes one by one, and then each number that has more zeros than any before it."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.lib.md5 import hexed
from twostars.progress import share
from twostars.words import plural

from .solution import part1

OPENING = 8


def trace(key: str, part: int, *, zeros: int) -> Trace:
    ledger, number = Ledger("Hashes", "Hash begins", "Zeros", "Number"), 0
    wanted = 1 if zeros else 0
    while wanted <= zeros:
        with share(0, 16.0 ** (wanted - zeros)):
            record = part1(key, zeros=wanted)
        for shown in [*range(number + 1, min(record, OPENING + 1)), record]:
            digest = hexed(f"{key}{shown}".encode())
            count = len(digest) - len(digest.lstrip("0"))
            news = "is the first with" if shown == record and count else "has"
            row: list[Item] = [digest[:12], (count, "good" if count else "dim"), f"{shown:,}"]
            caption = f"The hash of “{key}{shown}” {news} {plural(count, 'zero')} in front."
            yield ledger.step(caption, row, partial(_digits, digest, count))
        number, wanted = record, count + 1
    yield ledger.end(f"No lower number than {number:,} gives {plural(zeros, 'zero')}.", number)


def _digits(digest: str, zeros: int) -> Panel:
    digits: list[Item] = [(d, "gold" if n < zeros else "plain") for n, d in enumerate(digest)]
    return cells("The hash", digits, key={"gold": "a zero in front"})
