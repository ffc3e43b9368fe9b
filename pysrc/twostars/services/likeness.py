"""How like each puzzle's inputs a text is, as far as that shows without a parser."""

import re
from collections.abc import Iterable
from functools import cache
from math import log

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.text import Paste, Text

_HEAD = 400  # characters that an opening may look at
_TELLING = 40  # characters: a shorter text is too little to be far from anything


def text_for(puzzle: Puzzle, paste: Paste) -> Text:
    meta = catalog.meta(puzzle)
    return paste.text(meta.case, meta.keep_spaces)


def opened(paste: Paste, among: Iterable[Puzzle] | None = None) -> list[Puzzle]:
    """The puzzles whose inputs begin as the text does."""
    head = "\n".join(line[:_HEAD] for line in paste.lines[:8])[:_HEAD]
    found = [
        p for p in (catalog.everything() if among is None else among) if _opening(p).match(head)
    ]
    catalog.require(found, "solution")
    return found


def sized_alike(paste: Paste) -> list[Puzzle]:
    """The puzzles whose real inputs have as many lines as the text, and as long."""
    count = len(paste.lines)
    entries = [(p, e) for p, e in _entries() if e.lines[0] <= count <= e.lines[1]]
    kinds = {entry.keep_spaces for _, entry in entries if entry.width}
    widest = {kind: max(map(len, paste.text("keep", kind).lines)) for kind in kinds}
    return [
        p for p, e in entries if not e.width or e.width[0] <= widest[e.keep_spaces] <= e.width[1]
    ]


def shaped_alike(paste: Paste) -> list[Puzzle]:
    """The puzzles whose real inputs begin as the text does, and have its shape."""
    return [puzzle for puzzle in opened(paste, sized_alike(paste)) if has_real_shape(puzzle, paste)]


def has_real_shape(puzzle: Puzzle, paste: Paste) -> bool:
    low, high = catalog.entry(puzzle).lines
    return low <= len(paste.lines) <= high and distance(puzzle, paste) == 0


def is_near(puzzle: Puzzle, paste: Paste) -> bool:
    return len(paste.whole) < _TELLING or is_of_its_kind(puzzle, paste)


def is_of_its_kind(puzzle: Puzzle, paste: Paste) -> bool:
    near = catalog.meta(puzzle).shape.near
    return not near or near(text_for(puzzle, paste).lines)


def oddities(puzzle: Puzzle, paste: Paste) -> int:
    """In how many ways the text is laid out unlike the puzzle's inputs, real or small."""
    shape, lines = catalog.meta(puzzle).shape, text_for(puzzle, paste).lines
    return (
        (not is_of_its_kind(puzzle, paste))
        + ((len(lines) == 1) != (shape.lines[0] == 1))
        + bool(shape.width and max(map(len, lines)) > shape.width[1])
        + (lines != paste.text("keep", catalog.meta(puzzle).keep_spaces).lines)
    )


def distance(puzzle: Puzzle, paste: Paste, damaged: int | None = None) -> float:
    """How far the text, but for a damaged line, is from real inputs; 0 if it has their shape."""
    shape, lines = catalog.meta(puzzle).shape, text_for(puzzle, paste).lines
    far = _outside(len(lines), *shape.lines)
    if damaged and len(lines) > 1:
        lines = [line for line, number in zip(lines, paste.numbers) if number != damaged]
        far = min(far, _outside(len(lines), *shape.lines))
    if shape.width:
        far += 3 * _outside(max(map(len, lines)), *shape.width)
    if shape.test and not shape.test(lines):
        far += 3
    return far


@cache
def _entries() -> list[tuple[Puzzle, catalog.Entry]]:
    return [(puzzle, catalog.entry(puzzle)) for puzzle in catalog.everything()]


@cache
def _opening(puzzle: Puzzle) -> re.Pattern[str]:
    return re.compile(catalog.entry(puzzle).opening, re.ASCII)


def _outside(value: int, low: int, high: int) -> float:
    return abs(log(value / max(low, min(value, high))))
