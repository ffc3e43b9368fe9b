"""Keeps a bounded part of what a script prints: the start, the end, and the lines that matter."""

import io
import re
from collections import deque
from collections.abc import Callable
from typing import Any

from .protocol import GAP

Keep = Callable[[str, float | None], object]

_HEAD, _NOTED, _TAIL = 60, 40, 240  # lines
_WIDTH = 8_000  # bytes of one line
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Capture(io.BufferedIOBase):
    """`notice(line)` gives the grace after a cue, or None. `keep` hears of lines kept for good."""

    def __init__(self, notice: Callable[[str], float | None], keep: Keep):
        self.frozen: Callable[[], object] = lambda: False
        self._notice, self._keep = notice, keep
        self._head: list[str] = []
        self._tail: deque[tuple[str, bool]] = deque()
        self._open_line = b""
        self._noted = 0

    def stream(self) -> io.TextIOWrapper:
        buffer: Any = self
        return io.TextIOWrapper(buffer, "utf-8", "replace", newline="\n", write_through=True)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open: a script may wrap it in a stream of its own, and drop the first."""

    def write(self, data: Any) -> int:
        if not self.frozen():
            *lines, rest = (self._open_line + bytes(data)).split(b"\n")
            self._open_line = _clipped(rest)
            for line in lines:
                self._add(line)
        return len(data)

    def lines(self) -> list[str]:
        if self._open_line:
            self._add(self._open_line)
            self._open_line = b""
        return self._head + [line for line, _ in self._tail]

    def _add(self, data: bytes) -> None:
        line = _clipped(data).decode("utf-8", "replace").rstrip("\r").rpartition("\r")[2]
        if "\x1b" in line:
            line = _COLOUR.sub("", line)
        grace = self._notice(line)
        noted = grace is not None and self._noted < _NOTED
        self._noted += noted
        if len(self._head) < _HEAD:
            self._head.append(line)
            self._keep(line, grace)
            return
        if noted:
            self._keep(line, grace)
        self._tail.append((line, noted))
        if len(self._tail) > _TAIL:
            oldest, matters = self._tail.popleft()
            if matters or self._head[-1] != GAP:
                self._head.append(oldest if matters else GAP)


def _clipped(line: bytes) -> bytes:
    if len(line) <= _WIDTH:
        return line
    return b" ".join([line[: _WIDTH // 4], GAP.encode(), line[-_WIDTH // 2 :]])
