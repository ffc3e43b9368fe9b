"""Starts a process so that it can be ended with everything that it starts."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

# Ctrl-C then reaches only us.
APART: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


def end_tree(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        with suppress(OSError):
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        for group in {process.pid, *_groups_below(process.pid)}:
            with suppress(OSError):
                os.killpg(group, signal.SIGKILL)
    process.kill()
    process.wait()


def _groups_below(leader: int) -> set[int]:
    """On Linux: the process groups of its session and of its descendants, as `timeout` makes."""
    table = {}
    for entry in os.listdir("/proc") if sys.platform == "linux" else ():
        if entry.isdecimal():
            with suppress(OSError, ValueError):
                fields = Path("/proc", entry, "stat").read_bytes().rpartition(b")")[2].split()
                parent, group, session = map(int, fields[1:4])
                table[int(entry)] = parent, group, session
    tree = {pid for pid, (_, _, session) in table.items() if session == leader}
    while children := {pid for pid, (parent, _, _) in table.items() if parent in tree} - tree:
        tree |= children
    return {table[pid][1] for pid in tree}
