"""Runs a check's jobs with a shell command, in a fresh process for each."""

import os
import re
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from math import inf
from pathlib import Path
from time import perf_counter

from twostars.check.harness.capture import Capture
from twostars.check.harness.protocol import Crash, Ending, Job, Run
from twostars.cli.processes import APART, end_tree
from twostars.cli.stand_in import StandIn
from twostars.errors import UsageError

_PLACE = "{input}"
_FIRST_START = 5.0  # seconds more for the first run, which may have to compile or to warm up
_CANNOT_RUN = (126, 127, 9009)  # the statuses with which shells say so
_ERROR_LINES = 30
_DRAINING = 2.0  # seconds, should something that escaped us keep the output open


class Runner:
    def __init__(self, command: str, own_file: str | None, scratch: str):
        self._input = Path(scratch, "input.txt")
        self._files, self._folder = [self._input], Path.cwd()
        quoted = f'"{self._input}"' if sys.platform == "win32" else shlex.quote(str(self._input))
        self._command = command.replace(_PLACE, quoted)
        self._quickest = inf  # of its whole runs: the time that it takes to start at all
        self._runs = 0
        if own_file and _PLACE not in command:
            stand_in = _stand_in(Path(scratch, "stand-in"), own_file, command)
            self._files += stand_in.files
            self._folder = stand_in.folder

    def run(self, job: Job) -> Run:
        for file in self._files:
            file.unlink(missing_ok=True)  # the last run may have left anything in its place
            file.write_bytes(job["input"].encode())
        starting = min(_FIRST_START, 2 * self._quickest) if self._quickest < inf else 0
        limit = job["seconds"] + (starting if self._runs else _FIRST_START)
        self._runs += 1
        watch = _Watch(job["cues"])
        with self._input.open("rb") as stdin:
            process = watch.start(self._command, self._folder, stdin.fileno())
        try:
            ending = watch.wait(process, limit)
            seconds = job["seconds"] if ending == "timeout" else perf_counter() - watch.began
        finally:
            end_tree(process)
        output, errors = watch.printed()
        run = Run(ending=ending, output=output, seconds=seconds, read=True)
        status = process.returncode if ending == "finished" else 0
        if status in _CANNOT_RUN and self._runs == 1:
            raise UsageError(f"The command cannot be run. {' '.join(errors[-2:])}")
        # A C program whose main returns nothing ends with any status, and is none the worse.
        if status and (errors or not output or not 0 < status < 128):
            run["ending"], run["crash"] = "crashed", _crash(status, errors)
        elif ending == "finished":
            self._quickest = min(self._quickest, seconds)
        return run

    def end(self) -> None:
        """Nothing outlives a run."""


class _Watch:
    """Follows one run's output, and says when the run is over."""

    def __init__(self, cues: list[tuple[str, float]]):
        self._cues, self._cut = cues, inf
        self._output = Capture("", self._is_cue, lambda line, site: None)
        self._errors = Capture("", lambda line: False, lambda line, site: None)
        self._readers: list[threading.Thread] = []
        self.began = perf_counter()

    def start(self, command: str, folder: Path, stdin: int) -> subprocess.Popen[bytes]:
        # To a terminal, programs print each line at once, so part 1 is seen if part 2 never ends.
        stdout = self._follow(self._output, *getattr(os, "openpty", os.pipe)())
        stderr = self._follow(self._errors, *os.pipe())
        try:
            return subprocess.Popen(
                command,
                shell=True,
                cwd=folder,
                env={**os.environ, "PWD": str(folder), "TERM": "dumb", "NO_COLOR": "1"},
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                **APART,
            )
        finally:
            os.close(stdout)
            os.close(stderr)

    def wait(self, process: subprocess.Popen[bytes], seconds: float) -> Ending:
        while (now := perf_counter()) < min(self.began + seconds, self._cut):
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
                return "finished"
        return "cut" if now >= self._cut else "timeout"

    def printed(self) -> tuple[list[str], list[str]]:
        for reader in self._readers:
            reader.join(_DRAINING)
        errors = [line for line, _ in self._errors.lines() if line.strip()]
        return [line for line, _ in self._output.lines()], errors

    def _is_cue(self, line: str) -> bool:
        waits = [seconds for pattern, seconds in self._cues if re.search(pattern, line)]
        self._cut = min([self._cut, *(perf_counter() + seconds for seconds in waits)])
        return bool(waits)

    def _follow(self, capture: Capture, ours: int, theirs: int) -> int:
        def read() -> None:
            with suppress(OSError):  # which is how a terminal ends
                while data := os.read(ours, 2**16):
                    capture.write(data)
            os.close(ours)

        self._readers.append(threading.Thread(target=read, daemon=True))
        self._readers[-1].start()
        return theirs


def _stand_in(root: Path, own_file: str, command: str) -> StandIn:
    try:
        return StandIn(root, own_file, re.findall(r"""[^\s"'<>|&;()]+""", command))
    except OSError as error:
        raise UsageError(
            f"No stand-in for this folder could be made: {error.strerror}. "
            f"Have the program take its file's name, and put {_PLACE} in the command."
        ) from None


def _crash(status: int, errors: list[str]) -> Crash:
    """A shell gives 128 more than the number of the signal that ended its command."""
    number = -status if status < 0 else status - 128
    cause = f"exit status {status}"
    if number in signal.valid_signals():
        cause = f"a signal: {signal.strsignal(number)}"
    traceback = "\n".join(errors[:_ERROR_LINES])
    return Crash(name=cause, message=f"{cause}.", traceback=traceback, line=None)
