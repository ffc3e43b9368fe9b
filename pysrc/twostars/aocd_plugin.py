"""The `adventofcode.user` entry point, through which aocd's `aoc` runner calls a solver."""

import json
import os

from twostars import catalog
from twostars.errors import PuzzleError, UsageError
from twostars.services import detection, solving
from twostars.text import Paste

_AOCD_NAMES = {"n_workers": "workers", "delay": "base_seconds"}  # in its own examples of 2018/7


def solve(year: int, day: int, data: str) -> tuple[str | None, str | None]:
    """Both answers. A part with none gives None, and if neither has one the first error is raised.

    Parameters come from the JSON object in AOCD_EXTRA. It is shared with other people's solvers,
    so names that the puzzle does not have are passed over.
    """
    try:
        puzzle = catalog.find(f"{year}/{day}")
    except UsageError:
        return None, None
    extra = _extra()
    params = {p.name: extra[p.name] for p in puzzle.parameters if p.name in extra}
    reading = detection.read(puzzle, Paste(data))
    answers, errors = {}, []
    for part in puzzle.parts:
        try:
            answers[part] = solving.run(reading, part, params=params).answer
        except UsageError:
            raise
        except PuzzleError as error:
            errors.append(error)
    if not answers:
        raise errors[0]
    return answers.get(1), answers.get(2)


def _extra() -> dict[str, int]:
    try:
        extra = json.loads(os.environ.get("AOCD_EXTRA") or "{}")
    except ValueError:
        extra = None
    if not isinstance(extra, dict):
        raise UsageError('AOCD_EXTRA must hold a JSON object, such as {"preamble": 5}.')
    return {_AOCD_NAMES.get(name, str(name)): value for name, value in extra.items()}
