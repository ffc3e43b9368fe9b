"""Times one approach within a budget, and finds the sizes at which to chart its growth."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from math import log
from time import perf_counter
from typing import Literal, NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import PuzzleError, Unsuited
from twostars.kernel import engines
from twostars.services import detection, solving
from twostars.services.detection import Reading
from twostars.spec import Growth, Params
from twostars.text import Paste

Sample = tuple[float, float]  # seconds since the start, and the share of the work done by then

_QUICK = 0.4  # seconds: a shorter run is timed again, now that its kernels are compiled
_BATCH = 0.01  # seconds, since a browser's clock may tick only once a millisecond
_BATCHES = 5
_SAMPLE_GAP = 0.005  # seconds
_SLOWING = 0.7  # a pace that has fallen below this share of an earlier one is said to be falling
_MOST_SIZES = 12


class Lap(NamedTuple):
    """How one run ended. `seconds` is always measured; only `estimate` is not."""

    status: Literal["finished", "timed-out", "unsuited", "refused"]
    seconds: float
    answer: str | None = None
    engine: str | None = None
    runs: int = 1  # how many were timed
    share: float | None = None  # of the work, done when time ran out
    estimate: float | None = None  # seconds for all of it
    slowing: bool = False
    message: str | None = None


class Ladder(NamedTuple):
    """The sizes for a chart of growth."""

    unit: str
    sizes: list[int]
    generated: bool  # each size has its own input; else parameters scale the work on a given one


class _OutOfTime(Exception):
    pass


def lap(
    reading: Reading,
    part: int,
    approach: str,
    params: Params | None = None,
    *,
    interpreted: bool = False,
    budget: float | None = None,
    advanced: Callable[[float], object] | None = None,
) -> Lap:
    """Run an approach until it ends, or reports progress after `budget` seconds."""
    solving.arguments(reading.puzzle, part, params)  # a bad request is not the approach's failure
    solving.implementation(reading.puzzle, part, approach)
    run = partial(solving.run, reading, part, approach, params)
    samples: list[Sample] = []
    began = perf_counter()

    def listen(done: int, total: int) -> None:
        seconds, share = perf_counter() - began, done / total
        # A pace needs two reports, since the time up to the first may all have been set-up.
        late = budget is not None and seconds > budget and done < total and bool(samples)
        if budget is not None and (late or not samples or seconds > samples[-1][0] + _SAMPLE_GAP):
            samples.append((seconds, share))
        if advanced:
            advanced(share)
        if late:
            raise _OutOfTime

    with engines.interpreted() if interpreted else nullcontext():
        try:
            first = run(listen)
        except _OutOfTime:
            return extrapolated(samples)
        except PuzzleError as error:
            if isinstance(error, Unsuited):
                return Lap("unsuited", perf_counter() - began, message=str(error))
            return Lap("refused", perf_counter() - began, message=str(error))
        seconds, runs = (first.seconds, 1) if first.seconds > _QUICK else _retimed(run)
    return Lap("finished", seconds, first.answer, first.engine, runs)


def _retimed(run: Callable[[], solving.Outcome]) -> tuple[float, int]:
    """The mean time in the quickest of some batches of runs, and how many runs were made."""
    batches: list[list[float]] = []
    began = perf_counter()
    while not batches or (len(batches) < _BATCHES and perf_counter() - began < _QUICK):
        until, batch = perf_counter() + _BATCH, [run().seconds]
        while perf_counter() < until:
            batch.append(run().seconds)
        batches.append(batch)
    return min(sum(batch) / len(batch) for batch in batches), sum(map(len, batches))


def extrapolated(samples: Sequence[Sample]) -> Lap:
    """A run that was stopped, and how long it would last if it kept its latest pace."""
    seconds, share = samples[-1]
    latest = _pace(samples, 1 / 2, 1) or _pace(samples, 0, 1)
    earlier = _pace(samples, 1 / 8, 1 / 4)
    estimate = seconds + (1 - share) / latest if latest > 1e-100 else None
    slowing = latest < _SLOWING * earlier
    return Lap("timed-out", seconds, share=share, estimate=estimate, slowing=slowing)


def _pace(samples: Sequence[Sample], low: float, high: float) -> float:
    """Work a second between two fractions of the time since set-up ended, or 0 if unknown."""
    start, length = samples[0][0], samples[-1][0] - samples[0][0]
    (t0, done0), (t1, done1) = (
        min(samples, key=lambda sample: abs(sample[0] - moment))
        for moment in (start + low * length, start + high * length)
    )
    return (done1 - done0) / (t1 - t0) if t1 > t0 else 0


def ladder(puzzle: Puzzle, part: int) -> Ladder:
    if growth := _growth(puzzle, part):
        return Ladder(growth.unit, spaced(growth.least, growth.real), False)
    size = catalog.meta(puzzle).size
    return Ladder(size.unit, spaced(size.least, size.most), True)


def _growth(puzzle: Puzzle, part: int) -> Growth | None:
    """How parameters scale a part's work, if it has any of those that do."""
    growth = catalog.meta(puzzle).growth
    return growth if growth and _taken(puzzle, part, growth.params(growth.least)) else None


def _taken(puzzle: Puzzle, part: int, params: Params) -> Params:
    names = {parameter.name for parameter in puzzle.parameters if part in parameter.defaults}
    return {name: value for name, value in params.items() if name in names}


def spaced(least: int, most: int) -> list[int]:
    """Round numbers from `least` to `most`, evenly spread on a logarithmic axis."""
    least = max(1, least)
    ratio = most / least
    steps = min(_MOST_SIZES - 1, max(5, round(log(ratio, 2))))
    between = (round(float(f"{least * ratio ** (n / steps):.2g}")) for n in range(1, steps))
    return sorted({least, most, *(size for size in between if least < size < most)})


def at_size(puzzle: Puzzle, part: int, text: str, size: int) -> tuple[Reading, Params]:
    """The input and the parameters for one of the ladder's sizes."""
    if growth := _growth(puzzle, part):
        return detection.read(puzzle, Paste(text)), _taken(puzzle, part, growth.params(size))
    params = _taken(puzzle, part, catalog.meta(puzzle).charted or {})
    return detection.read(puzzle, Paste(solving.generated(puzzle, size))), params
