"""Runs kernels, from Pyodide, with the WebAssembly engine that Pyodide itself runs on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import js
from js import Object, Uint8Array, WebAssembly
from pyodide.ffi import JsBigInt, JsException, to_js

from twostars.kernel.engines import Address, Fault

_LARGE = 2**24  # bytes


def _object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


@lru_cache(maxsize=256)
def _module(wasm: bytes) -> Any:
    return WebAssembly.Module.new(to_js(wasm))


class Machine:
    def __init__(self) -> None:
        try:
            self._memory = WebAssembly.Memory.new(_object(initial=0))
        except JsException:
            raise MemoryError("address space for WebAssembly") from None
        self._instances: dict[bytes, Any] = {}

    def grow(self, pages: int) -> bool:
        try:
            self._memory.grow(pages)
        except JsException:
            return False
        return True

    def read(self, offset: int, size: int) -> bytes:
        data: bytes = Uint8Array.new(self._memory.buffer, offset, size).to_bytes()
        return data

    def write(self, offset: int, data: bytes) -> None:
        Uint8Array.new(self._memory.buffer, offset, len(data)).assign(data)

    def call(self, wasm: bytes, arguments: Sequence[int]) -> list[int]:
        if wasm not in self._instances:
            imports = _object(host=_object(memory=self._memory))
            self._instances[wasm] = WebAssembly.Instance.new(_module(wasm), imports).exports
        exports = self._instances[wasm]
        values = [int(a) if isinstance(a, Address) else JsBigInt(a) for a in arguments]
        try:
            results = exports.run(*values)
        except JsException:
            if status := exports.status.value:
                exports.status.value = 0
                raise Fault(status) from None
            raise
        if results is None:
            return []
        return [int(results)] if isinstance(results, int) else [int(value) for value in results]

    def close(self) -> None:
        self._instances.clear()
        if self._memory.buffer.byteLength > _LARGE and hasattr(js, "reclaim"):
            js.reclaim(js.WeakRef.new(self._memory))  # the page's worker provides this
        self._memory = None
        # Pyodide holds on to the object of the last method that it called, so call another.
        js.Math.abs(0)
