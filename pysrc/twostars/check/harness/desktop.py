"""Makes Pyodide behave as a desktop Python does, where scripts depend on the difference."""

import array
import functools
import importlib.util
import sys
import threading
import warnings
from typing import Any

from .serving import Patch

IN_BROWSER = sys.platform == "emscripten"
_HARNESS_FRAMES = 20
_set_limit, _array = sys.setrecursionlimit, array.array


def install(patch: Patch) -> None:
    def set_limit(limit: int) -> None:
        # A cache that is written in Python takes a frame of its own for each of the script's.
        _set_limit(min(2**31 - 1, limit * (2 if IN_BROWSER else 1) + _HARNESS_FRAMES))

    set_limit(1000)
    patch(sys, "setrecursionlimit", set_limit)
    if IN_BROWSER:
        patch(functools, "_lru_cache_wrapper", _cache_in_python())
        patch(sys, "maxsize", 2**63 - 1)
        patch(array, "array", _WideArray)
        patch(threading, "stack_size", lambda size=0: 0)
        patch(threading.Thread, "start", lambda thread: thread.run())
        patch(threading.Thread, "join", lambda thread, timeout=None: None)


def overflows(patch: Patch) -> list[object]:
    """A list that grows as NumPy warns of overflows. Its default integer has 32 bits here."""
    warned: list[object] = []
    if IN_BROWSER:
        warnings.filterwarnings("default", "overflow encountered", RuntimeWarning)
        patch(warnings, "showwarning", lambda message, *where: warned.append(message))
    return warned


@functools.cache
def _cache_in_python() -> object:
    """The standard library's own fallback. Recursion through the C one ends the interpreter."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    plain = importlib.util.module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    compiled, modules["_functools"] = modules["_functools"], None
    try:
        spec.loader.exec_module(plain)
    finally:
        modules["_functools"] = compiled
    return plain._lru_cache_wrapper


class _WideArray(array.array):  # type: ignore[type-arg]
    """An array whose C longs have 64 bits."""

    def __new__(cls, code: str, *items: Any) -> Any:
        return _array({"l": "q", "L": "Q"}.get(code, code), *items)
