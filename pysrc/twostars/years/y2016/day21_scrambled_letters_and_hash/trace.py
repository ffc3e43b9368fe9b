"""The word before and after each operation, forwards or backwards."""

from functools import partial
from string import ascii_lowercase

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.words import clipped

from .solution import SCRAMBLED, Operation, check_fit, done, undone


def trace(operations: list[Operation], part: int, *, letters: int = len(SCRAMBLED)) -> Trace:
    check_fit(operations, letters)
    word = ascii_lowercase[:letters] if part == 1 else SCRAMBLED
    ledger = Ledger("Operations", "Done" if part == 1 else "Undone", "Word")
    for operation in operations if part == 1 else operations[::-1]:
        before, word = word, (done if part == 1 else undone)(word, operation)
        line = clipped(operation.line, 40)
        caption = f"{'Doing' if part == 1 else 'Undoing'} “{line}” turns {before} into {word}."
        yield ledger.step(caption, [line, word], partial(_word, before, word))
    final = partial(cells, "The word", [(letter, "gold") for letter in word])
    yield ledger.end(f"The {'scrambled word' if part == 1 else 'password'} is {word}.", word, final)


def _word(before: str, after: str) -> Panel:
    items: list[Item] = [(new, "plain" if new == old else "hot") for old, new in zip(before, after)]
    return cells("The word", items, indices=range(len(after)), key={"hot": "moved"})
