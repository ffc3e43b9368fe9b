"""The child process: a job for each line of standard input, and JSON lines in reply."""

import _thread
import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress

from .clock import TICK, TICK_SECONDS
from .running import run

_MOST_MEMORY = 4 * 2**30


def main(scratch: str) -> None:
    jobs, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):  # what the script starts must not talk on our pipes
        os.dup2(nothing, descriptor)
    host = os.getpid()

    def reply(message: object) -> None:
        if os.getpid() == host:
            replies.write(json.dumps(message).encode() + b"\n")
            replies.flush()

    _limit_memory()
    _start_ticks()
    reply({"ready": True})
    for job in jobs:
        ran = run(
            json.loads(job), scratch, lambda line, grace: reply({"line": line, "grace": grace})
        )
        reply({"run": ran})


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # it is lower already, or cannot be set here
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _start_ticks() -> None:
    signal.signal(TICK, lambda number, frame: None)
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
        return

    def tick() -> None:
        while True:
            time.sleep(TICK_SECONDS)
            _thread.interrupt_main(TICK)

    threading.Thread(target=tick, daemon=True).start()


if __name__ == "__main__":
    main(sys.argv[1])
