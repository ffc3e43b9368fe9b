"""Ways to make any input smaller, boldest first. Most results are invalid, and are thrown away."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeVar

T = TypeVar("T")
Reduction = Callable[[str], Iterator[str]]

_FEW = 16  # lines


def weight(text: str) -> tuple[int, int, str]:
    """What shrinking lowers."""
    return text.count("\n"), len(text), text


def blocks(text: str) -> Iterator[str]:
    for kept in _without_runs(text.rstrip("\n").split("\n\n")):
        yield "\n\n".join(kept) + "\n"


def lines(text: str) -> Iterator[str]:
    for kept in _without_runs(text.splitlines(keepends=True)):
        yield "".join(kept)


def pairs_of_lines(text: str) -> Iterator[str]:
    rows = text.splitlines(keepends=True)
    for pair in combinations(range(len(rows) if 2 < len(rows) <= 2 * _FEW else 0), 2):
        yield "".join(row for index, row in enumerate(rows) if index not in pair)


def columns(text: str) -> Iterator[str]:
    """Of a grid; and a row with a column, for one that must stay square."""
    rows = text.splitlines()
    if len(set(map(len, rows))) > 1 or re.search(r"\d", text):
        return
    for kept in _without_runs(range(len(rows[0]))):
        narrower = ["".join(row[x] for x in kept) + "\n" for row in rows]
        yield "".join(narrower)
        if len(rows) == len(rows[0]):
            yield "".join(narrower[y] for y in kept)


def items(text: str) -> Iterator[str]:
    """Of a list within one line."""
    for before, row, after in _each_line(text):
        for separator in (", ", ",", " "):
            for kept in _without_runs(row.split(separator)):
                yield before + separator.join(kept) + after


def letters(text: str) -> Iterator[str]:
    """Of a line that is one string of them."""
    for before, row, after in _each_line(text):
        if not re.search(r"[\d ]", row):
            for kept in _without_runs(row):
                yield before + "".join(kept) + after


def numbers(text: str) -> Iterator[str]:
    """Give one fewer digits, unless numbers are padded. 0 and 1 often read differently."""
    if text.count("\n") > _FEW or re.search(r"(?<!\d)0\d", text):
        return
    for found in re.finditer(r"(?<![\w#])[1-9]\d{0,17}(?![\w])", text):
        value = int(found[0])
        for lower in sorted({2, value // 10, value % 10, value // 2}):
            if lower > 1 and len(str(lower)) < len(found[0]):
                yield f"{text[: found.start()]}{lower}{text[found.end() :]}"


GENERIC: tuple[Reduction, ...] = (blocks, lines, columns, pairs_of_lines, items, letters, numbers)


def _each_line(text: str) -> Iterator[tuple[str, str, str]]:
    if text.count("\n") <= 2 * _FEW:
        for row in re.finditer(r".+", text):
            yield text[: row.start()], row[0], text[row.end() :]


def _without_runs(whole: Sequence[T]) -> Iterator[list[T]]:
    """Without each half, then each quarter, and so on down to each item."""
    run = len(whole) // 2
    while run:
        for start in range(0, len(whole), run if run > 3 else 1):
            yield [*whole[:start], *whole[start + run :]]
        run = run // 2 if run > 3 else run - 1
