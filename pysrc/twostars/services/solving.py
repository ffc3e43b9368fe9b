"""Runs one part on a parsed input: the one place where every front end's request is checked."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import TooLarge, UsageError
from twostars.kernel import engines
from twostars.progress import Progress, listening
from twostars.services.detection import Reading
from twostars.spec import Answer, Drawn, Params, Part

_MAX_ANSWER_BITS = 1_000_000


class Outcome(NamedTuple):
    answer: str
    seconds: float
    engine: str  # "python", or what ran the kernels: "browser" or "wasmtime"
    picture: str | None

    def described(self) -> dict[str, Any]:
        """As plain JSON."""
        return {name: value for name, value in self._asdict().items() if value is not None}


def run(
    reading: Reading,
    part: int,
    approach: str | None = None,
    params: Params | None = None,
    progress: Progress | None = None,
) -> Outcome:
    keywords = arguments(reading.puzzle, part, params)
    function = implementation(reading.puzzle, part, approach)
    began = perf_counter()
    with within_memory(), engines.watched() as used, listening(progress):
        value = function(reading.data, **keywords)
    picture = value.picture if isinstance(value, Drawn) else None
    return Outcome(written(value), perf_counter() - began, used[-1], picture)


@contextmanager
def within_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        need = f" ({error})" if str(error) else ""
        raise TooLarge(
            f"This device refused the memory that the run needs{need}. "
            "Close other tabs or programs, or lower the parameters."
        ) from None


def implementation(puzzle: Puzzle, part: int, approach: str | None) -> Part:
    default: Part = getattr(catalog.solution(puzzle), f"part{part}")
    if approach is None:
        return default
    for candidate in puzzle.approaches:
        if candidate.name == approach:
            return candidate.function(part) or default
    names = ", ".join(candidate.name for candidate in puzzle.approaches)
    raise UsageError(f"{puzzle.id} has no approach {approach!r}. It has: {names}.")


def arguments(puzzle: Puzzle, part: int, params: Params | None) -> dict[str, int | None]:
    """The part's keyword arguments: its defaults, overridden by `params` within their bounds."""
    if type(part) is not int or part not in puzzle.parts:
        raise UsageError(f"{puzzle.id} has no part {part!r}.")
    given: Mapping[str, object] = params or {}
    known = {parameter.name: parameter for parameter in puzzle.parameters}
    keywords = catalog.meta(puzzle).defaults(part)
    for name, value in given.items():
        if name not in known:
            names = ", ".join(known) or "none"
            raise UsageError(f"{puzzle.id} has no parameter {name!r}. It has: {names}.")
        if name in keywords:
            keywords[name] = _bounded(name, value, known[name].minimum, known[name].maximum)
    return keywords


def generated(puzzle: Puzzle, size: int | None = None, seed: int = 0, rare: bool = False) -> str:
    """A valid input. A `rare` one may hold what the rules allow but real inputs never do."""
    sizes = catalog.meta(puzzle).size
    if size is None:
        size = sizes.real
    size = max(sizes.least, _bounded(f"The size, in {sizes.unit},", size, 1, sizes.most))
    rng = Random(f"{puzzle.id} {size} {seed}")
    return catalog.generator(puzzle).generate(rng, size, rare)


def written(value: Answer) -> str:
    """An answer as the puzzle's site takes it."""
    if isinstance(value, Drawn):
        return value.value
    if isinstance(value, str):
        return value
    if value.bit_length() > _MAX_ANSWER_BITS:
        raise TooLarge("The answer has more than 300,000 digits.")
    if value.bit_length() < 2_000:
        return str(int(value))
    half = value.bit_length() * 3 // 20  # str() refuses long numbers, so write two halves
    high, low = divmod(abs(value), 10**half)
    return "-" * (value < 0) + written(high) + written(low).zfill(half)


def _bounded(name: str, value: object, minimum: int, maximum: int) -> int:
    if type(value) is not int:
        raise UsageError(f"{name} must be a whole number, not {value!r}.")
    if value < minimum:
        raise UsageError(f"{name} must be at least {minimum:,}.")
    if value > maximum:
        raise TooLarge(f"{name} can be at most {maximum:,}.")
    return value
