"""What is said after a verdict, as plain JSON: the mistake, an input that shows it, the working."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.check import naming
from twostars.check.bounds import Allowance
from twostars.check.specimens import Specimens, is_small
from twostars.check.suspects import Attempt
from twostars.errors import PuzzleError
from twostars.services import detection, watching
from twostars.text import Paste

Json = dict[str, Any]

_WORKING_SECONDS = 2.0
_FIRST, _LAST = 9, 3  # steps that are shown of a long working
_LISTED = 24  # instructions


def of_answer(attempt: Attempt, ours: float) -> Iterator[Json]:
    """For a wrong answer to the visitor's input, in pieces. None of them holds the right one."""
    puzzle, part = attempt.reading.puzzle, attempt.part
    named = naming.name(attempt, (), ours)
    if not named:
        return
    yield _described(named)
    specimens = Specimens(puzzle, part)
    found = specimens.showing(named.suspect, attempt.right) if named.suspect.solves else None
    if found and is_small(found.case.text):
        tiny = {"input": found.case.text, "expected": found.case.expected, "got": found.got}
        yield {"tiny": tiny | {"working": working(puzzle, part, found.case.text)}}


def of_failure(puzzle: Puzzle, part: int, runs: Sequence[Json]) -> Iterator[Json]:
    """For a program, in pieces. `runs` are those of its report, with the failure first."""
    attempts = []
    for run in runs if runs[0]["got"] else ():
        with suppress(PuzzleError):
            reading = detection.parse(puzzle, Paste(run["input"]))
            attempts.append(Attempt(reading, part, run["expected"], run["got"]))
    if attempts and (named := naming.name(attempts[0], attempts[1:], runs[0]["ours"])):
        yield _described(named)
    yield {"working": working(puzzle, part, runs[0]["input"])}


def working(puzzle: Puzzle, part: int, text: str) -> list[Json]:
    """The captions of the step-through, each with its number. Empty if they take too long.

    Where the input is a program, its listing stands for all but the last.
    """
    allowance = Allowance(_WORKING_SECONDS)

    def record() -> watching.Film:
        return watching.record(detection.parse(puzzle, Paste(text)), part, None, allowance.listen)

    def listing() -> list[str]:
        data = detection.parse(puzzle, Paste(text)).data
        return list(islice(catalog.generator(puzzle).listing(data, part), _LISTED + 1))

    film = allowance.run(record)
    frames = film.frames if film else []
    if frames and (lines := allowance.run(listing)):
        steps = [
            *enumerate(lines[:_LISTED], 1),
            (len(lines) + 1, json.loads(frames[-1])["caption"]),
        ]
        return [{"step": step, "caption": caption} for step, caption in steps]
    if len(frames) > _FIRST + _LAST + 2:
        frames = frames[:_FIRST] + frames[-_LAST:]
    return [{"step": f["step"] + 1, "caption": f["caption"]} for f in map(json.loads, frames)]


def _described(named: naming.Named) -> Json:
    described = {"mistake": named.sentence, "chance": named.chance, "rivals": named.rivals}
    return described | {"telling": named.suspect.near}
