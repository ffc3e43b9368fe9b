"""On the site, the years come in packs that the page fetches when they are first needed.

A year has two: "2020" with all that solving takes, and "2020-more" with the rest. The checker is
one more. An installed package has no index and no packs, and nothing here has any effect on it.
"""

import json
import pkgutil
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

ROOT = "twostars.years"
CHECKER = "check"
_MORE = "trace", "generate", "approaches", "mistakes"

INDEX: dict[str, list[Any]] = {}  # each folder's `Entry`, written by tools/runtime.py
with suppress(OSError):
    INDEX = json.loads(pkgutil.get_data("twostars", "index.json") or "")

_mounted: dict[str, str] = {}


class Missing(Exception):
    """The request must be made again once the packs in `args` are mounted."""


def holding(folder: str, name: str) -> str:
    """The pack with a file of a folder, such as "trace" of "y2020.day23_crab_cups"."""
    return folder[1:5] + ("-more" if name in _MORE else "")


def mount(pack: str, archive: str) -> None:
    if pack not in _mounted:
        _mounted[pack] = f"{archive}/{ROOT.replace('.', '/')}"
        if pack.isdigit():
            import_module(ROOT).__path__.append(_mounted[pack])
        if pack == CHECKER:
            import_module("twostars").__path__.append(f"{archive}/twostars")


def require(packs: Iterable[str]) -> None:
    wanted = {name for pack in packs for name in (pack, pack.removesuffix("-more"))}
    if INDEX and (missing := wanted - _mounted.keys()):
        raise Missing(*sorted(missing))


def reach(folder: str, name: str) -> None:
    """Make a file of a folder ready to import."""
    if INDEX:
        require([pack := holding(folder, name)])
        if name in _MORE:
            _extend(folder, pack)


@cache
def _extend(folder: str, pack: str) -> None:
    import_module(f"{ROOT}.{folder}").__path__.append(
        f"{_mounted[pack]}/{folder.replace('.', '/')}"
    )
