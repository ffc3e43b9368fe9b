"""Finds which puzzle a text is an input for. docs/inputs.md has the rules.

Only the puzzles that `likeness` lets through have their parsers imported and tried.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import Ambiguous, InputError, PuzzleError
from twostars.services.hints import Hint
from twostars.services.likeness import (
    distance,
    has_real_shape,
    is_near,
    is_of_its_kind,
    oddities,
    opened,
    shaped_alike,
    sized_alike,
    text_for,
)
from twostars.text import Paste, accidents
from twostars.text.repairs import repairs
from twostars.words import quoted

__all__ = ["Reading", "candidates", "has_real_shape", "identify", "named", "parse", "read"]

MOST_OFFERED = 6
# What solved unnamed when these were the only years still does, as the same puzzle.
_FIRST_YEARS = 2018, 2020
_TITLE_LINES = 3
_GROUPED_FROM = 500  # lines: real inputs have more, and one group of a few hundred is valid


class Reading(NamedTuple):
    """An input, parsed for one puzzle."""

    puzzle: Puzzle
    data: Any
    paste: Paste  # what was parsed: the text itself, or its repair
    repair: str | None = None  # says what was repaired
    alike: tuple[Puzzle, ...] = ()  # where the puzzle is a guess, the others that it may be for


Failure = tuple[Puzzle, PuzzleError]


def parse(puzzle: Puzzle, paste: Paste) -> Reading:
    """Parse the text as it stands, and spend nothing on explaining an error."""
    text = text_for(puzzle, paste)
    if (
        catalog.meta(puzzle).shape.grouped
        and len(text) >= _GROUPED_FROM
        and len(text.blocks()) == 1
    ):
        raise InputError(
            f"Expected blank lines between the groups, but all {len(text):,} lines come without "
            "one. Were they lost in copying?"
        )
    return Reading(puzzle, catalog.solution(puzzle).parse(text), paste)


def read(puzzle: Puzzle, paste: Paste) -> Reading:
    """Parse for a puzzle that was named. An error names the likely accident."""
    try:
        return (_repaired(paste, puzzle) or [parse(puzzle, paste)])[0]
    except PuzzleError as error:
        raise _explained(error, puzzle, paste) from None


def identify(paste: Paste, hint: Hint | None = None) -> Reading:
    """Parse for the puzzle that the text is meant for. A hint only breaks a tie."""
    real = shaped_alike(paste)
    readings, failures = _attempts(real, paste)
    if readings := _repaired(paste, sure_only=bool(readings)) or readings:
        return _chosen(readings, hint)
    readings, more_failures = _attempts([p for p in _ranked(paste) if p not in real], paste)
    readings = [reading for reading in readings if is_near(reading.puzzle, paste)]
    if not readings:
        raise _unrecognised(paste, failures or more_failures)
    # A real input with one damaged line must not be solved as some more lenient puzzle.
    failures += [(p, e) for p, e in more_failures if e.line and not distance(p, paste, e.line)]
    if not any(reading.puzzle._year in _FIRST_YEARS for reading in readings):
        failures += _attempts(_damaged_at_the_start(paste), paste)[1]
    if failures:
        error = _unrecognised(paste, failures)
        others = (reading.puzzle.id for reading in readings)
        error._meant = (*error._meant, *others)[:MOST_OFFERED]
        raise error
    return _chosen(readings, hint)


def candidates(paste: Paste) -> list[Puzzle]:
    """Every puzzle that the text is an input for, likeliest first."""
    takers = [reading.puzzle for reading in _attempts(_ranked(paste), paste)[0]]
    real = [puzzle for puzzle in takers if has_real_shape(puzzle, paste)]
    repaired = [reading.puzzle for reading in _repaired(paste, sure_only=bool(real))]
    near = [puzzle for puzzle in takers if is_near(puzzle, paste)]
    tiers = (
        sorted(tier, key=lambda p: p._year not in _FIRST_YEARS) for tier in (repaired, real, near)
    )
    return list(dict.fromkeys(puzzle for tier in tiers for puzzle in tier))


def real_inputs_like(paste: Paste) -> list[Puzzle]:
    """The puzzles whose parser takes the text and whose real inputs have its shape."""
    return [reading.puzzle for reading in _attempts(shaped_alike(paste), paste)[0]]


def named(puzzles: Iterable[Puzzle], between: str = " or ") -> str:
    return between.join(f"{puzzle.id} ({puzzle.title})" for puzzle in puzzles)


def _chosen(readings: list[Reading], hint: Hint | None) -> Reading:
    by_puzzle = {reading.puzzle: reading for reading in readings}
    likely = (hint or Hint()).narrowed(list(by_puzzle))
    if len(likely) == 1:
        return by_puzzle[likely[0]]
    offered = list(dict.fromkeys([*likely, *by_puzzle]))
    first = [puzzle for puzzle in likely if puzzle._year in _FIRST_YEARS]
    if len(first) == 1 and is_of_its_kind(first[0], by_puzzle[first[0]].paste):
        offered.remove(first[0])
        return by_puzzle[first[0]]._replace(alike=tuple(offered[: MOST_OFFERED - 1]))
    names = named(offered[:MOST_OFFERED], ", ")
    more = f", and {len(offered) - MOST_OFFERED} more" if offered[MOST_OFFERED:] else ""
    ambiguous = Ambiguous(f"This could be an input for more than one puzzle: {names}{more}.")
    ambiguous._meant = tuple(puzzle.id for puzzle in offered[:MOST_OFFERED])
    raise ambiguous


def _repaired(paste: Paste, puzzle: Puzzle | None = None, sure_only: bool = False) -> list[Reading]:
    """The readings of the first repair that makes a real input of the text."""
    for repair in repairs(paste):
        if repair.sure or not (has_real_shape(puzzle, paste) if puzzle else sure_only):
            fitting = [puzzle] if puzzle else shaped_alike(repair.paste)
            real = [each for each in fitting if has_real_shape(each, repair.paste)]
            if readings := _attempts(real, repair.paste)[0]:
                return [reading._replace(repair=repair.says) for reading in readings]
    return []


def _ranked(paste: Paste) -> list[Puzzle]:
    found = opened(paste)
    if len(found) > 1:
        found.sort(key=lambda puzzle: (oddities(puzzle, paste), distance(puzzle, paste)))
    return found


def _attempts(puzzles: list[Puzzle], paste: Paste) -> tuple[list[Reading], list[Failure]]:
    readings, failures = [], []
    for puzzle in puzzles:
        try:
            readings.append(parse(puzzle, paste))
        except PuzzleError as error:
            failures.append((puzzle, error))
    return readings, failures


def _title(paste: Paste, puzzle: Puzzle | None) -> InputError | None:
    """The error for words above data that would parse without them."""
    if not re.search(r"[^\W\d]{3}|\d/\d", paste.lines[0]):
        return None
    among = [puzzle] if puzzle else None
    # Where the text already begins as an input does, the fault lies further down.
    begun, sized = opened(paste, among), sized_alike(paste)
    for skip in range(1, min(_TITLE_LINES + 1, len(paste.lines))):
        below = paste.without_first(skip)
        fitting = [p for p in opened(below, among) if p not in begun and is_near(p, below)]
        # And where it has the very size of a real input, its first line is damaged data.
        fitting = [p for p in fitting if p not in sized or has_real_shape(p, below)]
        for reading in _attempts(sorted(fitting, key=lambda p: distance(p, below)), below)[0]:
            for _, error in _attempts([reading.puzzle], paste)[1]:
                above = error.line and error.line < below.numbers[0]
                reason = error._reason if above else f"Found {quoted(paste.lines[0])}."
                titled = InputError(
                    f"{reason} If that is a title above the data, remove it: from line "
                    f"{below.numbers[0]} on, this is an input for {reading.puzzle.id}.",
                    error.line if above else paste.numbers[0],
                )
                titled._meant = () if puzzle else (reading.puzzle.id,)
                return titled
    return None


def _explained(error: PuzzleError, puzzle: Puzzle, paste: Paste) -> PuzzleError:
    if accident := accidents.recognise(paste):
        return accident
    others = real_inputs_like(paste)
    if not others and not isinstance(error, InputError):
        return error
    if not others and (title := _title(paste, puzzle)):
        return title
    if not others and (not opened(paste, [puzzle]) or error.line == paste.numbers[0]):
        others = candidates(paste)[:3]
    if not others:
        return error
    names = named(others)
    explained = InputError(f"{error._reason} This looks like an input for {names}.", error.line)
    explained._meant = tuple(other.id for other in others)
    return explained


def _unrecognised(paste: Paste, failures: list[Failure]) -> PuzzleError:
    """Why the text is no input: an accident, or the error of the likeliest puzzle's parser."""
    if accident := accidents.recognise(paste) or _title(paste, None):
        return accident
    failures = [*failures, *_attempts(_damaged_at_the_start(paste), paste)[1]]
    if not failures:
        return InputError(
            f"This is not an input for any puzzle here: none is like {quoted(paste.lines[0])}. "
            "Name the puzzle to see what it expects.",
            paste.numbers[0],
        )
    puzzle, error = max(failures, key=lambda failed: _likelihood(paste, *failed))
    guessed = type(error)(f"{error._reason} (Read as {puzzle.id}, {puzzle.title}.)", error.line)
    guessed._meant = (puzzle.id,)
    return guessed


def _damaged_at_the_start(paste: Paste) -> list[Puzzle]:
    """The puzzles whose real inputs the text would be like, but for a line or a character."""
    sized = sized_alike(paste)
    if len(paste.lines) > 2:
        rests = [paste.without_first(skip) for skip in (1, 2)]
        return [
            p
            for rest in rests
            for p in opened(rest, sized)
            if not distance(p, paste, rest.numbers[0] - 1)
        ]
    text = "\n".join(paste.lines)
    kinds = re.sub("[a-z]", "a", re.sub(r"\d", "0", text[:400], flags=re.ASCII))
    usual = max(kinds, key=kinds.count)
    odd = min(kinds, key=lambda kind: kinds.count(kind) if kind != "\n" else 400)
    if kinds.count(odd) > 1 or kinds.count(usual) < 3:
        return []
    at = kinds.index(odd)
    return shaped_alike(Paste(text[:at] + text[kinds.index(usual)] + text[at + 1 :]))


def _likelihood(paste: Paste, puzzle: Puzzle, error: PuzzleError) -> tuple[bool, bool, int, float]:
    far = distance(puzzle, paste, error.line)
    return far == 0, is_near(puzzle, paste), error.line or paste.numbers[-1], -far
