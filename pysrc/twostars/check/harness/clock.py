"""Times a script, and stops it from inside its process, which is cheaper than replacing that.

Whoever hosts the harness has `tick` called about once in TICK_SECONDS: as a signal's handler, or
by `tick_by_thread`.
"""

import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from time import perf_counter, process_time, sleep
from types import FrameType
from typing import Literal

from . import roles, state
from .desktop import IN_BROWSER
from .protocol import WALL_FACTOR, Job

Overdue = Literal["cut", "timeout"]
Allow = Callable[[float, Overdue], object]  # is given the seconds left, and the ending after them

TICK_SECONDS = 0.01
OVERDUE_STATUS = 87  # of a host that ends itself, since the script would not stop
_IMPORT_SECONDS = 60
_DEAF_TICKS = 100
_lock = threading.Lock()


class Stop(BaseException):
    """Raised inside the script, at every tick until it has unwound."""


class Clock:
    current: "Clock | None" = None

    def __init__(self, job: Job, script: str, allow: Allow, is_spent: Callable[[], bool]):
        """`is_spent` says whether one of the script's workers has used up the time."""
        self.running = self.endless = False
        self.stopped: Overdue | None = None
        self.samples: Counter[int] = Counter()
        self._script, self._allow, self._is_spent = script, allow, is_spent
        self._limit, self._cut = job["seconds"], float("inf")
        self._span = job.get("endless", float("inf"))
        self._states: dict[int, float] = {}
        self._next_look = self._span / 2
        self._importing = False
        self._wall, self._began, self._last_tick = perf_counter(), _processor(), process_time()
        self._adjustment = 0.0

    def start(self) -> None:
        self._announce()
        Clock.current, self.running = self, True

    def end(self) -> None:
        with _lock:  # so that a thread's last tick is over
            Clock.current = None

    def seconds(self) -> float:
        """Processor time and sleep, so that other programs' load does not count."""
        wall = perf_counter() - self._wall
        worked = _processor() - self._began + self._adjustment
        return min(wall, max(worked, 0 if self._importing else wall / WALL_FACTOR))

    def sleep(self, seconds: float) -> None:
        if IN_BROWSER or threading.current_thread() is not threading.main_thread():
            return sleep(seconds)
        while seconds > 0:
            sleep(nap := min(seconds, TICK_SECONDS))
            self._adjustment += nap
            seconds -= nap
        return None

    def cut_within(self, seconds: float) -> None:
        if (cut := self.seconds() + seconds) < min(self._cut, self._limit):
            self._cut = cut
            self._announce()

    def is_overdue(self, frame: FrameType | None) -> bool:
        if not self.running or not frame:
            return False
        if not self.stopped and not self._waits_for_import(frame):
            self._look(frame)
        return bool(self.stopped)

    def _announce(self) -> None:
        left = max(0, min(self._cut, self._limit) - self.seconds())
        self._allow(left, "cut" if self._cut < self._limit else "timeout")

    def _waits_for_import(self, frame: FrameType) -> bool:
        """A library is imported once, at no charge, and must not be left half imported."""
        was, self._importing = self._importing, roles.is_importing(frame, self._script)
        before, self._last_tick = self._last_tick, process_time()
        if self._importing:
            self._adjustment -= self._last_tick - before
        if self._importing and not was:
            self._allow(_IMPORT_SECONDS, "timeout")
        elif was and not self._importing:
            self._wall = perf_counter() - max(0, _processor() - self._began + self._adjustment)
            self._announce()
        return self._importing

    def _look(self, innermost: FrameType) -> None:
        frame: FrameType | None = innermost
        while frame and frame.f_code.co_filename != self._script:
            frame = frame.f_back
        if frame and frame.f_lineno:
            self.samples[frame.f_lineno] += 1
        now = self.seconds()
        if now > self._cut:
            self.stopped = "cut"
        elif now > self._limit or self._is_spent():
            self.stopped = "timeout"
        elif frame and frame is innermost and now > self._next_look and self._recurs(frame, now):
            self.stopped, self.endless = "timeout", True

    def _recurs(self, frame: FrameType, now: float) -> bool:
        began = process_time()
        mark = state.fingerprint(frame, self._script)
        cost = process_time() - began
        self._next_look = now + max(self._span / 30, now / 50, 10 * cost)
        return mark is not None and now - self._states.setdefault(mark, now) >= self._span


_ticking = False


def tick(number: int, frame: FrameType | None) -> None:
    global _ticking
    if Clock.current and not _ticking:
        _ticking = True
        try:
            if Clock.current.is_overdue(frame):
                raise Stop
        finally:
            _ticking = False


def tick_by_thread() -> None:
    """For Windows, where the only signal that could serve is the one for Ctrl-C."""
    import ctypes

    main = threading.get_ident()

    def watch() -> None:
        deaf = 0
        while deaf < _DEAF_TICKS:
            sleep(TICK_SECONDS)
            with _lock:
                usual = sys.getswitchinterval()
                sys.setswitchinterval(1)  # the script stands still while it is looked at
                if Clock.current and Clock.current.is_overdue(sys._current_frames()[main]):
                    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                    raise_in(ctypes.c_ulong(main), ctypes.py_object(Stop))
                    deaf += 1
                else:
                    deaf = 0
                sys.setswitchinterval(usual)
        end(OVERDUE_STATUS)

    end = os._exit
    threading.Thread(target=watch, daemon=True).start()


def _processor() -> float:
    """Of this process, and of those that it started and that have ended."""
    return process_time() + (0 if IN_BROWSER else sum(os.times()[2:4]))
