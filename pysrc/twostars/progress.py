"""How a solver says how far it is, without knowing who listens.

A listener may raise to stop the run, so reporting is also what makes a run stoppable.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from time import perf_counter
from typing import TypeVar

Progress = Callable[[int, int], object]
T = TypeVar("T")

_BRIEF, _LONG = 0.01, 0.05  # seconds: a chunk is resized to last between these
_WHOLE = 10**15  # the total that shares of a run are reported against

_listener: ContextVar[Progress | None] = ContextVar("listener", default=None)
_fewest: ContextVar[int] = ContextVar("fewest", default=32)  # chunks that a job is cut into


def report(done: int, total: int) -> None:
    """Say that `done` of `total` is done. Keep one total for a whole run, or use `share`."""
    if listener := _listener.get():
        listener(done, total)


def chunks(stop: int, start: int = 0) -> Iterator[tuple[int, int]]:
    """Cut range(start, stop) into (low, high) pieces of some milliseconds, reporting after each."""
    largest = max(1, (stop - start) // _fewest.get())
    low, size = start, 1
    while low < stop:
        high, began = min(stop, low + size), perf_counter()
        yield low, high
        seconds = perf_counter() - began
        report(high, stop)
        if seconds < _BRIEF:
            size = min(largest, size * 4)
        elif seconds > _LONG:
            size = max(1, size // 2)
        low = high


def tracked(items: Collection[T]) -> Iterator[T]:
    """The items, with progress reported on the way."""
    return counted(items, len(items))


def counted(items: Iterable[T], total: int) -> Iterator[T]:
    """At most `total` items of an iterable that has no length, with progress reported."""
    source = iter(items)
    for low, high in chunks(total):
        yield from islice(source, high - low - 1)
        try:
            yield next(source)
        except StopIteration:
            return


@contextmanager
def share(low: float, high: float) -> Iterator[None]:
    """Count what is reported inside as the stretch of the run between two fractions."""
    outer = _listener.get()

    def scaled(done: int, total: int) -> None:
        if outer and total:
            outer(int((low + (high - low) * (done / total)) * _WHOLE), _WHOLE)

    with _redirected(scaled if outer else None):
        yield


@contextmanager
def listening(progress: Progress | None) -> Iterator[None]:
    """Pass the reports of one run to `progress`: strictly rising, and ending at the total."""
    reached = whole = 0

    def rising(done: int, total: int) -> None:
        nonlocal reached, whole
        whole = whole or total
        done = min(whole, done if total == whole else done * whole // max(1, total))
        if progress and done > reached:
            reached = done
            progress(done, whole)

    with _redirected(rising if progress else None):
        yield
    rising(whole, whole)


@contextmanager
def by_time_alone() -> Iterator[None]:
    """For a listener that draws a bar: a job that is over in a blink needs few steps."""
    token = _fewest.set(4)
    try:
        yield
    finally:
        _fewest.reset(token)


@contextmanager
def _redirected(listener: Progress | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
