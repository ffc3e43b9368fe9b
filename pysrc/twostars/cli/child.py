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
from typing import Any

from twostars.check.harness.protocol import Job, Run
from twostars.check.lost import Lost, deadline
from twostars.check.trials import Step, Steps
from twostars.check.verdicts import Report

_START_SECONDS = 60
# Not PYTHONPATH, which would put all of site-packages before the standard library.
_BOOT = (
    "import runpy, sys; sys.path.append(sys.argv.pop()); "
    "runpy.run_module('twostars.check.harness', run_name='__main__')"
)


def drive(steps: Steps[Report], watch: Callable[[Step], object] = lambda step: None) -> Report:
    with TemporaryDirectory(prefix="twostars-check-", ignore_cleanup_errors=True) as scratch:
        child = None
        try:
            step = next(steps)
            while True:
                watch(step)
                child = child or Child(scratch)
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
    def __init__(self, scratch: str):
        root = Path(__file__).parents[2]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-c", _BOOT, scratch, str(root)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONHASHSEED": "0", **os.environ, "MPLBACKEND": "agg"},
            start_new_session=True,  # so that whatever the script starts can be ended with it
        )
        self._replies: SimpleQueue[dict[str, Any]] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        if "ready" not in self._replies.get(timeout=_START_SECONDS):
            raise RuntimeError("The process that runs scripts did not start.")

    def run(self, job: Job) -> Run:
        assert self._process.stdin
        with suppress(OSError):  # if it has died, the listener says so
            self._process.stdin.write(json.dumps(job).encode() + b"\n")
            self._process.stdin.flush()
        began, lines = perf_counter(), list[str]()
        allowed = deadline(job)
        while True:
            try:
                reply = self._replies.get(timeout=max(0, began + allowed - perf_counter()))
            except Empty:
                return Lost(lines, perf_counter() - began).stuck(job)
            if "run" in reply:
                run: Run = reply["run"]
                return run
            if "line" not in reply:
                return Lost(lines, perf_counter() - began).died(self._last_words())
            lines.append(reply["line"])
            if reply["grace"] is not None:
                allowed = min(allowed, perf_counter() - began + deadline(job, reply["grace"]))

    def end(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, suppress(ValueError):
            for line in replies:
                self._replies.put(json.loads(line))
        self._replies.put({})

    def _last_words(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(1)
            return (signal.strsignal(-status) if status < 0 else None) or f"exit status {status}"
        return "it stopped answering"
