"""Reads the inputs that the command line names."""

import sys
from collections.abc import Iterator
from pathlib import Path

from twostars.cli import terminal
from twostars.errors import InputError
from twostars.text.decoding import MAX_BYTES

STDIN = "-"


def expand(names: list[str]) -> Iterator[str]:
    """Each name, or for a folder the files below it that are not hidden."""
    for name in names or [STDIN]:
        folder = Path(name)
        found = sorted(folder.rglob("*")) if name != STDIN and folder.is_dir() else []
        yield from [
            str(path)
            for path in found
            if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
        ] or [name]


def read(name: str) -> bytes:
    """A file's bytes, up to one more than an input may have."""
    if name == STDIN:
        if not sys.stdin:
            raise InputError("Standard input is closed.")
        if sys.stdin.isatty():
            terminal.complain("Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    if Path(name).is_dir():
        raise InputError("This folder holds no files.")
    try:
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.") from None
