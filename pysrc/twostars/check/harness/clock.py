"""Stops a script from inside its own process, which is much cheaper than replacing the process.

Whoever hosts the harness raises the signal TICK about once in TICK_SECONDS.
"""

import signal
from collections import Counter
from time import perf_counter, process_time
from types import FrameType
from typing import Literal

from .protocol import WALL_FACTOR

TICK = getattr(signal, "SIGALRM", signal.SIGINT)
TICK_SECONDS = 0.01


class Stop(BaseException):
    """Raised inside the script, at every tick until it has unwound."""


class Clock:
    def __init__(self, seconds: float, script: str):
        self.running = False
        self.stopped: Literal["cut", "timeout"] | None = None
        self.samples: Counter[int] = Counter()
        self._script = script
        self._limit = seconds
        self._cut = float("inf")
        self._wall, self._processor = perf_counter(), process_time()
        signal.signal(TICK, self._tick)

    def seconds(self) -> float:
        """Processor time, so that other programs' load does not count; but sleeping does."""
        wall = perf_counter() - self._wall
        return min(wall, max(process_time() - self._processor, wall / WALL_FACTOR))

    def cut_within(self, seconds: float) -> None:
        self._cut = min(self._cut, self.seconds() + seconds)

    def _tick(self, number: int, frame: FrameType | None) -> None:
        if not self.running:
            return
        while frame and frame.f_code.co_filename != self._script:
            if frame.f_code.co_name == "<module>" and "-packages" in frame.f_code.co_filename:
                self._limit += TICK_SECONDS  # a library is half imported, and must not be left so
                return
            frame = frame.f_back
        if frame and frame.f_lineno:
            self.samples[frame.f_lineno] += 1
        if not self.stopped and (now := self.seconds()) > min(self._cut, self._limit):
            self.stopped = "cut" if now > self._cut else "timeout"
        if self.stopped:
            raise Stop
