"""Chooses what runs the kernels: the browser, wasmtime, or the Python interpreter."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from typing import Protocol

from twostars import late

_COMPILED = "browser" if sys.platform == "emscripten" else "wasmtime"

_interpreting: ContextVar[bool] = ContextVar("interpreting", default=False)
_used: ContextVar[list[str] | None] = ContextVar("used", default=None)


class Address(int):
    """An argument that is passed as 32 bits. All others have 64."""


class Fault(Exception):
    """Compiled code stopped. The argument is its `status` global, which is then reset to 0.

    A positive status is the number of a fault. A negative one counts the depth of a recursion,
    which has used up the engine's stack.
    """


class Machine(Protocol):
    """A WebAssembly memory, and the means to run modules on it."""

    def grow(self, pages: int) -> bool: ...
    def read(self, offset: int, size: int) -> bytes: ...
    def write(self, offset: int, data: bytes) -> None: ...
    def call(self, wasm: bytes, arguments: Sequence[int]) -> list[int]: ...
    def close(self) -> None: ...


def current() -> str:
    if _interpreting.get() or os.environ.get("TWOSTARS_ENGINE") == "python" or not _machines():
        return "python"
    return _COMPILED


def start() -> Machine | None:
    """A new machine, or None if kernels are to be interpreted."""
    if current() == "python" or not (machines := _machines()):
        return None
    if used := _used.get():
        used[:] = [_COMPILED]
    return machines()


@contextmanager
def interpreted() -> Iterator[None]:
    """Run kernels as plain Python inside."""
    token = _interpreting.set(True)
    try:
        yield
    finally:
        _interpreting.reset(token)


@contextmanager
def watched() -> Iterator[list[str]]:
    """Gives a list whose one item names the engine that ran inside."""
    used = ["python"]
    token = _used.set(used)
    try:
        yield used
    finally:
        _used.reset(token)


@cache
def _machines() -> Callable[[], Machine] | None:
    try:
        with late.importing():
            module = import_module(f"twostars.kernel.on_{_COMPILED}")
        machine: Callable[[], Machine] = module.Machine
    except (ImportError, OSError, RuntimeError):  # wasmtime is missing, or not built for this CPU
        return None
    return machine
