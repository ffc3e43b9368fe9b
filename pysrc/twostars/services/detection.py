"""Finds which puzzle a text is an input for, and explains a text that is an input for none.

Every puzzle's `opening` is tried on the start of the text. Only the puzzles that pass are
measured against the shape of their real inputs, and only those have their parsers imported.
"""

import re
from functools import cache
from math import log
from typing import Any, NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import Ambiguous, InputError, PuzzleError
from twostars.text import Paste, Text, accidents
from twostars.words import quoted

_HEAD = 400  # characters that an opening may look at
_TITLE_LINES = 3


class Reading(NamedTuple):
    """An input, parsed for one puzzle."""

    puzzle: Puzzle
    data: Any


def read(puzzle: Puzzle, paste: Paste) -> Reading:
    """Parse for a puzzle that was named. An error names the likely accident."""
    try:
        return _parse(puzzle, paste)
    except PuzzleError as error:
        raise _explained(error, puzzle, paste) from None


def identify(paste: Paste) -> Reading:
    """Parse for the one puzzle that the text is clearly meant for."""
    ranked = _ranked(paste)
    real = [puzzle for puzzle in ranked if has_real_shape(puzzle, paste)]
    readings, errors = _attempts(real, paste)
    if len(readings) == 1:
        return readings[0]
    more_readings, more_errors = _attempts([p for p in ranked if p not in real], paste)
    # A real input with one damaged line must not be solved as some more lenient puzzle.
    real += [p for p, error in more_errors if error.line and not _distance(p, paste, error.line)]
    if len(more_readings) == 1 and not real:
        return more_readings[0]
    if readings or more_readings:
        offered = real + [reading.puzzle for reading in more_readings]
        names = named(offered, ", ")
        ambiguous = Ambiguous(f"This could be an input for more than one puzzle: {names}.")
        ambiguous._meant = tuple(puzzle.id for puzzle in offered)
        raise ambiguous
    raise _unrecognised(paste, errors or more_errors)


def candidates(paste: Paste) -> list[Puzzle]:
    """Every puzzle whose parser takes the text, likeliest first."""
    return [reading.puzzle for reading in _attempts(_ranked(paste), paste)[0]]


def real_inputs_like(paste: Paste) -> list[Puzzle]:
    """The puzzles whose parser takes the text and whose real inputs have its shape."""
    real = [puzzle for puzzle in _ranked(paste) if has_real_shape(puzzle, paste)]
    return [reading.puzzle for reading in _attempts(real, paste)[0]]


def has_real_shape(puzzle: Puzzle, paste: Paste) -> bool:
    low, high = catalog.meta(puzzle).shape.lines
    return low <= len(paste.lines) <= high and _distance(puzzle, paste) == 0


def named(puzzles: list[Puzzle], between: str = " or ") -> str:
    return between.join(f"{puzzle.id} ({puzzle.title})" for puzzle in puzzles)


@cache
def openings() -> list[tuple[Puzzle, re.Pattern[str]]]:
    return [
        (puzzle, re.compile(meta.opening, re.ASCII | (0 if meta.case == "keep" else re.IGNORECASE)))
        for puzzle in catalog.everything()
        for meta in [catalog.meta(puzzle)]
    ]


def _text(puzzle: Puzzle, paste: Paste) -> Text:
    meta = catalog.meta(puzzle)
    return paste.text(meta.case, meta.keep_spaces)


def _parse(puzzle: Puzzle, paste: Paste) -> Reading:
    return Reading(puzzle, catalog.solution(puzzle).parse(_text(puzzle, paste)))


def _opened(paste: Paste) -> list[Puzzle]:
    head = "\n".join(line[:_HEAD] for line in paste.lines[:8])[:_HEAD]
    return [puzzle for puzzle, opening in openings() if opening.match(head)]


def _ranked(paste: Paste) -> list[Puzzle]:
    opened = _opened(paste)
    return sorted(opened, key=lambda p: _distance(p, paste)) if len(opened) > 1 else opened


def _distance(puzzle: Puzzle, paste: Paste, damaged: int | None = None) -> float:
    """How far the text, but for a damaged line, is from real inputs; 0 if it has their shape."""
    shape, lines = catalog.meta(puzzle).shape, _text(puzzle, paste).lines
    distance = _outside(len(lines), *shape.lines)
    if damaged and len(lines) > 1:
        lines = [line for line, number in zip(lines, paste.numbers) if number != damaged]
        distance = min(distance, _outside(len(lines), *shape.lines))
    if shape.width:
        distance += 3 * _outside(max(map(len, lines)), *shape.width)
    if shape.test and not shape.test(lines):
        distance += 3
    return distance


def _outside(value: int, low: int, high: int) -> float:
    return abs(log(value / max(low, min(value, high))))


def _attempts(
    puzzles: list[Puzzle], paste: Paste
) -> tuple[list[Reading], list[tuple[Puzzle, PuzzleError]]]:
    readings, errors = [], []
    for puzzle in puzzles:
        try:
            readings.append(_parse(puzzle, paste))
        except PuzzleError as error:
            errors.append((puzzle, error))
    return readings, errors


def _title(paste: Paste, puzzle: Puzzle | None) -> InputError | None:
    """The error for words above data that would parse without them."""
    if not re.search(r"[^\W\d]{3}|\d/\d", paste.lines[0]):
        return None
    opened = _opened(paste)
    for skip in range(1, min(_TITLE_LINES + 1, len(paste.lines))):
        below = paste.without_first(skip)
        # Where the text already begins as an input does, the fault lies further down.
        fitting = [p for p in _ranked(below) if puzzle in (None, p) and p not in opened]
        for reading in _attempts(fitting, below)[0]:
            for _, error in _attempts([reading.puzzle], paste)[1]:
                above = error.line and error.line < below.numbers[0]
                reason = error._reason if above else f"Found {quoted(paste.lines[0])}."
                return InputError(
                    f"{reason} If that is a title above the data, remove it: from line "
                    f"{below.numbers[0]} on, this is an input for {reading.puzzle.id}.",
                    error.line if above else paste.numbers[0],
                )
    return None


def _explained(error: PuzzleError, puzzle: Puzzle, paste: Paste) -> PuzzleError:
    if accident := accidents.recognise(paste):
        return accident
    others = real_inputs_like(paste)
    if not others and not isinstance(error, InputError):
        return error
    if not others and (title := _title(paste, puzzle)):
        return title
    if not others and (puzzle not in _opened(paste) or error.line == paste.numbers[0]):
        others = candidates(paste)[:3]
    if not others:
        return error
    names = named(others)
    explained = InputError(f"{error._reason} This looks like an input for {names}.", error.line)
    explained._meant = tuple(other.id for other in others)
    return explained


def _unrecognised(paste: Paste, errors: list[tuple[Puzzle, PuzzleError]]) -> PuzzleError:
    """Why nothing took the text: an accident, or the error of the likeliest puzzle's parser."""
    if accident := accidents.recognise(paste) or _title(paste, None):
        return accident
    if not errors:
        return InputError(
            f"This is not an input for any puzzle here: none begins like {quoted(paste.lines[0])}. "
            "Name the puzzle to see what it expects.",
            paste.numbers[0],
        )
    puzzle, error = max(errors, key=lambda failed: _likelihood(paste, *failed))
    guessed = type(error)(f"{error._reason} (Read as {puzzle.id}, {puzzle.title}.)", error.line)
    guessed._meant = (puzzle.id,)
    return guessed


def _likelihood(paste: Paste, puzzle: Puzzle, error: PuzzleError) -> tuple[bool, int, float]:
    distance = _distance(puzzle, paste, error.line)
    return distance == 0, error.line or paste.numbers[-1], -distance
