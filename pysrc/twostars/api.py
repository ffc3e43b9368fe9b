"""The public functions. docs/api.md describes them."""

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import PuzzleError
from twostars.progress import Progress
from twostars.services import detection, solving
from twostars.spec import Params
from twostars.text import Paste


def solve(
    puzzle: str,
    part: int,
    text: str | bytes,
    *,
    approach: str | None = None,
    params: Params | None = None,
    progress: Progress | None = None,
) -> str:
    """The answer to one part of a puzzle such as "2020/23", or a PuzzleError that says why not.

    A long run calls `progress(done, total)`, which may raise to stop it.
    """
    found = catalog.find(puzzle)
    solving.arguments(found, part, params)  # a wrong call is reported before a wrong input
    reading = detection.read(found, Paste(text))
    return solving.run(reading, part, approach, params, progress).answer


def detect(text: str | bytes) -> list[str]:
    """The ids of the puzzles that the text is an input for, likeliest first."""
    try:
        return [puzzle.id for puzzle in detection.candidates(Paste(text))]
    except PuzzleError:
        return []


def puzzles() -> list[Puzzle]:
    """Every puzzle, by year and day."""
    return list(catalog.everything())


def generate(puzzle: str, *, size: int | None = None, seed: int = 0) -> str:
    """A valid input with one answer to each part: as large as a real one, unless `size` says."""
    return solving.generated(catalog.find(puzzle), size, seed)
