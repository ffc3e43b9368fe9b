"""Our side of a check: inputs, their answers, and what is unusual in them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from time import process_time
from typing import NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import PuzzleError, TooLarge
from twostars.services import detection, solving
from twostars.services.detection import Reading
from twostars.text import Paste

_PATIENCE = 1.0  # seconds that our solver gets for a shrunk input, which may be a freak


class Case(NamedTuple):
    text: str
    expected: str
    picture: str | None
    size: int | None  # the generator's; None for the visitor's own input, and for shrunk ones
    real: bool  # as large as a real input
    rarity: str | None
    seconds: float  # ours
    other_answer: Callable[[], str | None]  # the other part's, worked out when first asked for


class Oracle:
    def __init__(self, puzzle: Puzzle, part: int):
        self.puzzle, self.part = puzzle, part
        self.sizes = catalog.meta(puzzle).size
        self.spent = 0.0  # processor seconds
        self._generator = catalog.generator(puzzle)

    def given(self, text: str) -> Case:
        """Raises a PuzzleError if the text has no answer."""
        with self._timed():
            return self._case(text, None, detection.has_real_shape(self.puzzle, Paste(text)))

    def generated(self, size: int, seed: int, rare: bool = False) -> Case | None:
        with self._timed(), suppress(PuzzleError):
            text = solving.generated(self.puzzle, size, seed, rare)
            return self._case(text, size, size >= self.sizes.real)
        return None

    def shrunk(self, text: str) -> Case | None:
        with self._timed(), suppress(PuzzleError):
            return self._case(text, None, False, _PATIENCE)
        return None

    def is_input(self, text: str) -> bool:
        with self._timed(), suppress(PuzzleError):
            return bool(detection.read(self.puzzle, Paste(text)))
        return False

    def shrinks(self, text: str) -> Iterator[str]:
        """The puzzle's own ways to make an input smaller."""
        yield from self._generator.shrinks(text)

    def _case(self, text: str, size: int | None, real: bool, patience: float = 1e9) -> Case:
        reading = detection.read(self.puzzle, Paste(text))
        outcome = _solved(reading, self.part, patience)

        @cache
        def other_answer() -> str | None:
            with self._timed(), suppress(PuzzleError):
                if 3 - self.part in self.puzzle.parts:
                    return _solved(reading, 3 - self.part, 3 * _PATIENCE).answer
            return None

        rarity = self._generator.rarity(reading.data)
        answer, picture = outcome.answer, outcome.picture
        return Case(text, answer, picture, size, real, rarity, outcome.seconds, other_answer)

    @contextmanager
    def _timed(self) -> Iterator[None]:
        began = process_time()
        try:
            yield
        finally:
            self.spent += process_time() - began


def _solved(reading: Reading, part: int, patience: float) -> solving.Outcome:
    deadline = process_time() + patience

    def progress(done: int, total: int) -> None:
        if done < total and process_time() > deadline:
            raise TooLarge("This input takes too long to be worth trying.")

    return solving.run(reading, part, progress=progress)
