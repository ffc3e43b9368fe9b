"""The password filling in, a hash at a time."""

from functools import partial

from twostars.frames import Item, Key, Panel, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.lib.mining import bursts

from .meta import NUMBERS
from .solution import BLANK, PLACES, cracking


def trace(door: str, part: int, *, zeros: int) -> Trace:
    ledger, before = Ledger("Hashes with the zeros", "Index", "Hash begins", "Use"), BLANK * PLACES
    for (index, digest), password in cracking(bursts(door, zeros, NUMBERS), zeros, part == 2):
        changed = [place for place in range(PLACES) if password[place] != before[place]]
        named = int(digest[zeros], 16)
        if changed:
            use = f"puts {password[changed[0]]} in place {changed[0]}"
        else:
            use = f"names place {named}, which {'is taken' if named < PLACES else 'is not there'}"
        row: list[Item] = [f"{index:,}", digest[: zeros + 2], (use, "good" if changed else "dim")]
        yield ledger.step(f"Index {index:,} {use}.", row, partial(_lock, password, changed))
        before = password
    yield ledger.end(f"The password is {before}.", before, partial(_lock, before, []))


def _lock(password: str, changed: list[int]) -> Panel:
    known: Key = {"hot": "just found", "dim": "still unknown"}
    places: list[Item] = [
        (mark, "hot" if place in changed else "dim" if mark == BLANK else "gold")
        for place, mark in enumerate(password)
    ]
    return cells("The password", places, indices=range(PLACES), key=known)
