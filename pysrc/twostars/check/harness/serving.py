"""Hands a script the input, whichever file or stream it asks for.

Reads of data files go to one real file that holds the input. Writes go to a scratch folder, so that
hundreds of runs do not overwrite the user's files with results for made-up inputs.
"""

import builtins
import io
import os
import re
import sys
import tokenize
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Patch = Callable[[object, str, object], None]

_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd", ".dll", ".dylib", ".pth")
_SYSTEM = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/share/", "/usr/lib/", "/System/")
_LIBRARY = re.compile(r"[\\/](?:site-packages|dist-packages|\.cache|\.config)[\\/]")
_STANDARD = os.path.dirname(os.__file__) + os.sep
_STDIN = (0, "/dev/stdin", "/dev/fd/0")
_DATA_NAME = re.compile(r"\.\w{1,5}$|^(?:in|input[-_]?\d*|day[-_]?\d+|\d+)$", re.IGNORECASE)
_WRITING = os.O_WRONLY | os.O_RDWR

_open, _os_open, _os_read, _stat, _chdir = open, os.open, os.read, os.stat, os.chdir


class Server:
    def __init__(self, text: str, scratch: str, folder: str):
        self.read = False
        self._text, self._scratch, self._folder = text, scratch, folder
        self._file = os.path.join(scratch, "input.txt")
        self._written: dict[str, str] = {}
        with _open(self._file, "wb") as file:
            file.write(text.encode())

    def text(self) -> str:
        self.read = True
        return self._text

    def install(self, patch: Patch) -> None:
        self.stdin = _Stdin(self._file, self.text)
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
            self.read = True
            return self._file
        if not (path := self._data_path(file)):
            return file
        if writing and path not in self._written:
            self._written[path] = os.path.join(self._scratch, f"written-{len(self._written)}")
            with _open(self._written[path], "wb") as copy:
                copy.write(self.text().encode() if keeping else b"")
        if path in self._written:
            return self._written[path]
        self.read = True
        return self._file

    def _data_path(self, file: Any) -> str | None:
        """The absolute path, unless it is a descriptor or belongs to Python or the system."""
        if isinstance(file, int):
            return None
        path = os.path.abspath(os.fsdecode(file))
        if path.endswith(_CODE) or path.startswith((_STANDARD, self._scratch)):
            return None
        inside = path.removeprefix(self._folder)
        if path.startswith(_SYSTEM) or _LIBRARY.search(inside):
            with suppress(OSError):
                _stat(path)
                return None
        return path

    def _stand_in(self, file: Any) -> Any:
        """What a question about `file`, such as whether it exists, is really asked of."""
        path = self._data_path(file)
        if not path or not _DATA_NAME.search(os.path.basename(path)):
            return self._written.get(path or "", file)
        with suppress(OSError):
            if _stat(path).st_mode & 0o040000:  # a folder
                return file
        return self._written.get(path, self._file)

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
    if str(options.get("encoding")).lower().replace("-", "").startswith("utf16"):
        options["encoding"] = "utf-8"  # their own copy was saved that way, but ours is not
    return _open(routed, mode.replace("x", "w"), *more, **options)


class _ServedFile(io.FileIO):
    def __init__(self, file: Any, mode: str = "r", *more: Any, **options: Any):
        super().__init__(_routed(file, mode), mode, *more, **options)
