"""Runs what a verdict can do without, so that nothing it does can break or hold up the verdict."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import process_time
from typing import TypeVar

from twostars.progress import listening

T = TypeVar("T")

_HAS_TIMER = hasattr(signal, "setitimer") and sys.platform != "emscripten"
_TICK = 0.05  # seconds


class _Overdue(BaseException):
    """Not an Exception, so that the work cannot take it for one of its own."""


class Allowance:
    """So many processor seconds, from now."""

    def __init__(self, seconds: float):
        self._end = process_time() + seconds

    @property
    def left(self) -> float:
        return max(0, self._end - process_time())

    def run(self, work: Callable[..., T], *arguments: object) -> T | None:
        """What the work returns, or None if it raises or the time runs out."""
        with suppress(Exception, _Overdue):
            self._check()
            with _ticking(self._check), listening(self.listen):
                return work(*arguments)
        return None

    def listen(self, done: int, total: int) -> None:
        """For work that takes a listener of its own."""
        if done < total:
            self._check()

    def _check(self) -> None:
        if not self.left:
            raise _Overdue


@contextmanager
def _ticking(tick: Callable[[], None]) -> Iterator[None]:
    """Reaches work that reports no progress. The page has no timer, and ends its worker instead."""
    if not _HAS_TIMER or threading.current_thread() is not threading.main_thread():
        yield
        return
    working = True
    handler = signal.signal(signal.SIGVTALRM, lambda *_: tick() if working else None)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
        yield
    finally:
        working = False
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
