"""Keeps a bounded part of what a script prints: the start, the end, and the lines that matter."""

import io
import re
import sys
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FrameType
from typing import Any

from .protocol import GAP

Keep = Callable[[str, str], object]  # is given a line and its site

_HEAD, _NOTED, _TAIL = 60, 40, 240  # lines
_WIDTH = 8_000  # bytes of one line
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Capture(io.BufferedIOBase):
    """`is_cue` is asked about every line. `keep` hears of those that are kept for good."""

    def __init__(self, script: str, is_cue: Callable[[str], bool], keep: Keep):
        self.frozen: Callable[[], object] = lambda: False
        self.from_workers: Callable[[], bytes] = bytes
        self._script, self._is_cue, self._keep = script, is_cue, keep
        self._head: list[tuple[str, str]] = []
        self._tail: deque[tuple[str, str, bool]] = deque()
        self._open_line, self._open_site = b"", ""
        self._sites: set[str] = set()
        self._positions: dict[tuple[int, int], str] = {}
        self._noted = 0

    def stream(self) -> io.TextIOWrapper:
        buffer: Any = self
        return io.TextIOWrapper(buffer, "utf-8", "replace", newline="\n", write_through=True)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open: a script may wrap it in a stream of its own, and drop the first."""

    def write(self, data: Any) -> int:
        if data and not self.frozen():
            self._take(self.from_workers(), "")
            self._take(bytes(data), self._site())
        return len(data)

    def lines(self) -> list[tuple[str, str]]:
        """Each with its site."""
        self._take(self.from_workers(), "")
        if self._open_line:
            self._take(b"\n", "")
        return self._head + [(line, site) for line, site, _ in self._tail]

    def _site(self) -> str:
        """The place in the script that prints, and the one that called it."""
        numbers: list[str] = []
        frame: FrameType | None = sys._getframe()
        while frame and len(numbers) < 2:
            if frame.f_code.co_filename == self._script:
                numbers.append(self._position(frame))
            frame = frame.f_back
        return " ".join(numbers)

    def _position(self, frame: FrameType) -> str:
        """Line and column. The instruction's offset would do, but it shifts as code warms up."""
        key = id(frame.f_code), frame.f_lasti
        if key not in self._positions:
            line, _, column, _ = next(islice(frame.f_code.co_positions(), key[1] // 2, None))
            self._positions[key] = f"{line}:{column}"
        return self._positions[key]

    def _take(self, data: bytes, site: str) -> None:
        *lines, rest = (self._open_line + data).split(b"\n")
        first = self._open_site if self._open_line else site
        self._open_line, self._open_site = _clipped(rest), site if lines else first
        for index, line in enumerate(lines):
            self._add(line, site if index else first)

    def _add(self, data: bytes, site: str) -> None:
        line = _clipped(data).decode("utf-8", "replace").rstrip("\r").rpartition("\r")[2]
        if "\x1b" in line:
            line = _COLOUR.sub("", line)
        notable = self._is_cue(line) or site not in self._sites
        if line.strip():
            self._sites.add(site)
        if len(self._head) < _HEAD:
            self._head.append((line, site))
            self._keep(line, site)
            return
        noted = notable and bool(line.strip()) and self._noted < _NOTED
        if noted:
            self._noted += 1
            self._keep(line, site)
        self._tail.append((line, site, noted))
        if len(self._tail) > _TAIL:
            oldest, its_site, matters = self._tail.popleft()
            if matters or self._head[-1][0] != GAP:
                self._head.append((oldest, its_site) if matters else (GAP, ""))


def _clipped(line: bytes) -> bytes:
    if len(line) <= _WIDTH:
        return line
    return b" ".join([line[: _WIDTH // 4], GAP.encode(), line[-_WIDTH // 2 :]])
