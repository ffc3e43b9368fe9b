"""Drives a check with a child process, which serves run after run until one of them spoils it."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, Protocol

from twostars.check.harness.clock import OVERDUE_STATUS
from twostars.check.harness.protocol import SLACK, WALL_FACTOR, Ending, Job, Run
from twostars.check.lost import Lost
from twostars.check.trials import Step, Steps
from twostars.check.verdicts import Report
from twostars.cli.processes import APART, end_tree

_START_SECONDS = 30
_WINDOWS = sys.platform == "win32"
_WINDOWS_FACTOR = 5  # no timer there counts processor time, so one long call is timed by the clock
_OVERDUE = (OVERDUE_STATUS, -getattr(signal, "SIGPROF", OVERDUE_STATUS))
_DEFAULTS = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
# Not PYTHONPATH, which would put all of site-packages before the standard library.
_BOOT = (
    "import runpy, sys; sys.path.append(sys.argv.pop()); "
    "runpy.run_module('twostars.check.harness', run_name='__main__')"
)


class Host(Protocol):
    def run(self, job: Job) -> Run: ...

    def end(self) -> None: ...


def drive(
    steps: Steps[Report],
    watch: Callable[[Step], object] = lambda step: None,
    start: Callable[[str], Host] | None = None,
) -> Report:
    """`start` makes another host than a child Python, given a temporary folder."""
    with TemporaryDirectory(prefix="twostars-check-", ignore_cleanup_errors=True) as scratch:
        child = None
        try:
            step = next(steps)
            while True:
                watch(step)
                child = child or (start or Child)(scratch)
                run = child.run(step.job)
                if run.get("spoiled"):
                    child.end()
                    child = None
                step = steps.send(run)
        except StopIteration as finished:
            report: Report = finished.value
            return report
        finally:
            if child:
                child.end()


class Child:
    def __init__(self, scratch: str, ticks: str = "thread" if _WINDOWS else "signal"):
        root = Path(__file__).parents[2]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-c", _BOOT, scratch, ticks, str(root)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_DEFAULTS, **os.environ, "MPLBACKEND": "agg"},
            **APART,
        )
        self._replies: SimpleQueue[dict[str, Any]] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        if "ready" not in (self._reply(self._deadline(_START_SECONDS)) or {}):
            raise RuntimeError("The process that runs scripts did not start.")

    def run(self, job: Job) -> Run:
        assert self._process.stdin
        with suppress(OSError):  # if it has died, the listener says so
            self._process.stdin.write(json.dumps(job).encode() + b"\n")
            self._process.stdin.flush()
        began, printed = perf_counter(), list[tuple[str, str]]()
        is_overdue = self._deadline(_START_SECONDS)
        ending: Ending = "timeout"
        while reply := self._reply(is_overdue):
            if "run" in reply:
                run: Run = reply["run"]
                return run
            if "line" in reply:
                printed.append((reply["line"], reply["site"]))
            else:
                is_overdue, ending = self._deadline(reply["allow"]), reply["ending"]
        lost = Lost(printed, perf_counter() - began)
        if reply is None or (status := self._process.wait()) in _OVERDUE:
            return lost.stuck(job, ending)
        return lost.died((status < 0 and signal.strsignal(-status)) or f"exit status {status}")

    def end(self) -> None:
        end_tree(self._process)
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _reply(self, is_overdue: Callable[[], bool]) -> dict[str, Any] | None:
        """Empty if the child has ended, and None if it is overdue."""
        while True:
            try:
                return self._replies.get(timeout=0.2)  # on Windows, Ctrl-C waits for this
            except Empty:
                if self._process.poll() is not None and self._replies.empty():
                    return {}
                if is_overdue():
                    return None

    def _deadline(self, seconds: float) -> Callable[[], bool]:
        """A last resort: the child stops a run itself, or the system ends it by processor time."""
        allowed = (seconds + SLACK) * (_WINDOWS_FACTOR if _WINDOWS else 2 * WALL_FACTOR)
        end = perf_counter() + allowed
        return lambda: perf_counter() > end

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, suppress(ValueError):
            for line in replies:
                self._replies.put(json.loads(line))
