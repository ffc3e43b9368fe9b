"""Hands a script the input, whichever file or stream it asks for.

Reads of its input go to one real file that holds the input. Writes go to a scratch folder, so that
hundreds of runs do not overwrite the user's files with results for made-up inputs.
"""

import builtins
import io
import json
import os
import re
import stat
import sys
import tokenize
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import roles
from .protocol import Job, Opened, Role

Patch = Callable[[object, str, object], None]

_STDIN = (0, "/dev/stdin", "/dev/fd/0")
_DATA_NAME = re.compile(r"\.\w{1,5}$|^(?:in|input[-_]?\d*|day[-_]?\d+|\d+)$", re.IGNORECASE)
_WRITING = os.O_WRONLY | os.O_RDWR
_MOST_BYTES = 500_000  # of a file that is reported

_open, _os_open, _os_read, _stat, _chdir = open, os.open, os.read, os.stat, os.chdir


class Server:
    def __init__(self, job: Job, scratch: str, script: str, home: str):
        """`home` is the folder from which the check was started."""
        self.read = job.get("embedded", False)
        self.opened: dict[str, Opened] = {}
        self.example_lines: set[int] = set()  # that were running when an example was stood in for
        self.on_read: Callable[[], object] = lambda: None
        self._text, self._roles = job["input"], job.get("files", {})
        self._scratch, self._script, self._home = scratch, script, home
        self._folder = os.path.dirname(script) + os.sep
        self.input_file = os.path.join(scratch, "input.txt")
        self._written: dict[str, str] = {}

    def lay_out(self) -> None:
        with _open(self.input_file, "wb") as file:
            file.write(self._text.encode())

    def text(self) -> str:
        if not self.read:
            self.read = True
            self.on_read()
        return self._text

    def install(self, patch: Patch) -> None:
        self.stdin = _Stdin(self.input_file, self.text)
        stream = io.TextIOWrapper(io.BufferedReader(self.stdin), "utf-8")
        patch(sys, "stdin", stream)
        patch(sys, "__stdin__", stream)
        Server.current = self
        for owner, name in ((builtins, "open"), (io, "open"), (tokenize, "_builtin_open")):
            patch(owner, name, _served_open)
        patch(io, "FileIO", _ServedFile)
        patch(os, "open", self._os_open)
        patch(os, "read", self._os_read)
        patch(os, "stat", self._stat)
        patch(os, "chdir", self._chdir)
        for name in ("exists", "isfile"):  # on Windows these do not go through os.stat
            patch(os.path, name, self._asking(getattr(os.path, name)))

    # Libraries outlive a run and keep the `open` that they first saw, so that one looks here.
    current: "Server | None" = None

    def route(self, file: Any, writing: bool, keeping: bool) -> Any:
        """The file to open in place of `file`. `keeping` is a write that keeps the contents."""
        if file in _STDIN:
            self.text()
            return self.input_file
        if not (path := self._data_path(file)):
            return file
        if writing and path not in self._written:
            kept = _contents(self._source(file, path)) if keeping else None
            self._written[path] = os.path.join(self._scratch, f"written-{len(self._written)}")
            with _open(self._written[path], "wb") as copy:
                copy.write(kept or b"")
        return self._written.get(path) or self._source(file, path)

    def _source(self, file: Any, path: str) -> Any:
        """Where a read of a file that the run has not written is served from."""
        name, real = path.removeprefix(self._folder), self._real(file)
        role = self._role(path, real)
        if name not in self._roles and name not in self.opened:
            data = _contents(real, _MOST_BYTES)
            text = data.decode(json.detect_encoding(data), "replace") if data else None
            self.opened[name] = {"role": role, "text": text}
        if role == "itself":
            return real
        if role == "input":
            self.text()
        else:
            running = traceback.walk_stack(sys._getframe())
            self.example_lines |= {n for f, n in running if f.f_code.co_filename == self._script}
        return self.input_file

    def _role(self, path: str, real: Any) -> Role:
        name = path.removeprefix(self._folder)
        return self._roles.get(name) or roles.by_name(name, _exists(real))

    def _real(self, file: Any) -> Any:
        """Its owner may run the script from its own folder, or from where the check began."""
        at_home = os.path.join(self._home, os.fsdecode(file))
        return at_home if not _exists(file) and _exists(at_home) else file

    def _data_path(self, file: Any) -> str | None:
        """The absolute path, unless it is a descriptor or belongs to a library or the system."""
        if isinstance(file, int):
            return None
        path = os.path.abspath(os.fsdecode(file))
        foreign = path.startswith(self._scratch) or roles.is_foreign(path, self._folder)
        return None if foreign or roles.is_importing(sys._getframe(), self._script) else path

    def _stand_in(self, file: Any) -> Any:
        """What a question about `file`, such as whether it exists, is really asked of."""
        path = self._data_path(file)
        if not path or path in self._written or not _DATA_NAME.search(os.path.basename(path)):
            return self._written.get(path or "", file)
        with suppress(OSError):
            if stat.S_ISDIR(_stat(path).st_mode):
                return file
        real = self._real(file)
        return real if self._role(path, real) == "itself" else self.input_file

    def _asking(self, question: Callable[[Any], bool]) -> Callable[[Any], bool]:
        return lambda path: question(self._stand_in(path))

    def _stat(self, path: Any, **options: Any) -> os.stat_result:
        return _stat(path if options.get("dir_fd") else self._stand_in(path), **options)

    def _os_open(self, path: Any, flags: int, *more: Any, **options: Any) -> int:
        if not flags & (_WRITING | getattr(os, "O_DIRECTORY", 0)) and not options.get("dir_fd"):
            path = path if os.path.isdir(path) else self.route(path, False, False)
        return _os_open(path, flags, *more, **options)

    def _os_read(self, descriptor: int, count: int) -> bytes:
        return self.stdin.read(count) if descriptor == 0 else _os_read(descriptor, count)

    def _chdir(self, path: Any) -> None:
        with suppress(FileNotFoundError):  # a folder on the author's own machine
            _chdir(path)


class _Stdin(io.FileIO):
    def __init__(self, path: str, reading: Callable[[], object]):
        super().__init__(path)
        self._reading = reading

    def readinto(self, buffer: Any) -> int:
        self._reading()
        return super().readinto(buffer)

    def read(self, size: int | None = -1) -> bytes:
        self._reading()
        return super().read(size)

    def readall(self) -> bytes:
        self._reading()
        return super().readall()

    def fileno(self) -> int:
        self._reading()
        return super().fileno()


def _exists(file: Any) -> bool:
    return os.access(file, os.F_OK)


def _contents(file: Any, most: int = -1) -> bytes | None:
    with suppress(OSError), _open(file, "rb") as opened:
        return opened.read(most)
    return None


def _routed(file: Any, mode: str) -> Any:
    if not Server.current:
        return file
    return Server.current.route(file, bool(set(mode) & set("wax+")), "r" in mode)


def _served_open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    if Server.current and file in (1, "/dev/stdout"):
        return sys.stdout.buffer if "b" in mode else sys.stdout
    if options.get("opener") or (routed := _routed(file, mode)) is file:
        return _open(file, mode, *more, **options)
    options.pop("closefd", None)
    wide = str(options.get("encoding")).lower().replace("-", "").startswith("utf16")
    if wide and Server.current and routed == Server.current.input_file:
        options["encoding"] = "utf-8"  # their own copy was saved that way, but ours is not
    return _open(routed, mode.replace("x", "w"), *more, **options)


class _ServedFile(io.FileIO):
    def __init__(self, file: Any, mode: str = "r", *more: Any, **options: Any):
        super().__init__(_routed(file, mode), mode, *more, **options)
