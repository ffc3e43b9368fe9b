"""Compiles the kernels when the site is built, so that the page needs no compiler."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from tools.environment import ROOT
from twostars.kernel.function import Kernel


def endings(sources: Iterable[Path]) -> dict[str, str]:
    """For each file with kernels, the lines to add to it that hand them their compiled code."""
    found = {}
    for source in sources:
        if b"\n@kernel" in source.read_bytes():
            name = source.relative_to(ROOT / "pysrc")
            found[name.as_posix()] = _ending(".".join(name.with_suffix("").parts))
    return found


def _ending(module: str) -> str:
    lines = []
    for name, value in vars(import_module(module)).items():
        if isinstance(value, Kernel) and value.source.__module__ == module:
            wasm, _, faults = value.program
            named = tuple((error.__module__, error.__name__, says) for error, says in faults)
            lines.append(f"{name}.adopt({wasm!r}, {named!r})\n")
    return "".join(lines)
