"""A temporary stand-in for the working folder, in which one file is ours and the rest are links."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_MOST_COPIED = 2**27  # bytes


class StandIn:
    def __init__(self, root: Path, file: str, named: Iterable[str]):
        """`named` files are copied, so that a program which looks beside itself stays inside."""
        self._root, here = root, Path.cwd()
        replaced = {Path(os.path.abspath(file)), Path(file).resolve()}
        copied = {Path(os.path.abspath(name)) for name in named if _can_be_copied(name)} - replaced
        # All the way up, so that a path such as ../inputs/7.txt leads where it should.
        folders = {here, *(p for path in {here, *replaced, *copied} for p in path.parents)}
        ours = folders | replaced | copied
        for folder in folders:
            self._inside(folder).mkdir(parents=True, exist_ok=True)
            for entry in set(_entries(folder)) - ours:
                self._link(entry)
        for path in copied:
            shutil.copy2(path, self._inside(path))
        self.folder = self._inside(here)
        self.files = [self._inside(path) for path in replaced]

    def _link(self, entry: Path) -> None:
        """A relative link stays as it is, since it may lead to the file that we replace."""
        target = entry
        with suppress(OSError):
            target = entry.readlink()
        self._inside(entry).symlink_to(target, os.path.isdir(entry))

    def _inside(self, path: Path) -> Path:
        return self._root / path.drive.strip(":\\") / path.relative_to(path.anchor)


def _entries(folder: Path) -> list[Path]:
    with suppress(PermissionError):
        return list(folder.iterdir())
    return []


def _can_be_copied(name: str) -> bool:
    relative = not os.path.isabs(name)
    return relative and os.path.isfile(name) and os.path.getsize(name) <= _MOST_COPIED
