"""The child process: a job for each line of standard input, and JSON lines in reply."""

import json
import os
import signal
import sys
from contextlib import suppress

from . import clock
from .protocol import MOST_MEMORY, SLACK
from .running import run


def main(scratch: str, ticks: str) -> None:
    jobs, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):  # what the script starts must not talk on our pipes
        os.dup2(nothing, descriptor)
    host = os.getpid()

    def reply(message: object) -> None:
        if os.getpid() == host:
            replies.write(json.dumps(message).encode() + b"\n")
            replies.flush()

    def keep(line: str, site: str) -> None:
        reply({"line": line, "site": site})

    def allow(seconds: float, ending: str) -> None:
        _end_after(seconds + SLACK)
        reply({"allow": seconds, "ending": ending})

    _limit_memory()
    _start_ticks(ticks)
    reply({"ready": True})
    for job in jobs:
        ran = run(json.loads(job), scratch, keep, allow)
        reply({"run": ran})


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # it is lower already, or cannot be set here
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _start_ticks(ticks: str) -> None:
    if sys.platform != "win32" and ticks == "signal":
        signal.signal(signal.SIGALRM, clock.tick)
        signal.setitimer(signal.ITIMER_REAL, clock.TICK_SECONDS, clock.TICK_SECONDS)
    else:
        clock.tick_by_thread()


def _end_after(seconds: float) -> None:
    """Have the system end us after this much processor time: no tick interrupts one long call."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
