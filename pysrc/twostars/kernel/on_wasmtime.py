"""Runs kernels with wasmtime."""

from collections.abc import Sequence
from functools import lru_cache

import wasmtime

from twostars.kernel.engines import Fault

_config = wasmtime.Config()
_config.parallel_compilation = False  # its threads would deadlock a forked child
_engine = wasmtime.Engine(_config)


@lru_cache(maxsize=256)
def _module(wasm: bytes) -> wasmtime.Module:
    return wasmtime.Module(_engine, wasm)


class Machine:
    def __init__(self) -> None:
        self._store = wasmtime.Store(_engine)
        try:
            limits = wasmtime.MemoryType(wasmtime.Limits(0, None))
            self._memory = wasmtime.Memory(self._store, limits)
        except wasmtime.WasmtimeError:
            raise MemoryError("address space for WebAssembly") from None
        self._instances: dict[bytes, tuple[wasmtime.Func, wasmtime.Global]] = {}

    def grow(self, pages: int) -> bool:
        try:
            self._memory.grow(self._store, pages)
        except wasmtime.WasmtimeError:
            return False
        return True

    def read(self, offset: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, offset, offset + size))

    def write(self, offset: int, data: bytes) -> None:
        self._memory.write(self._store, bytearray(data), offset)

    def call(self, wasm: bytes, arguments: Sequence[int]) -> list[int]:
        if wasm not in self._instances:
            instance = wasmtime.Instance(self._store, _module(wasm), [self._memory])
            exports = instance.exports(self._store)
            run, fault = exports["run"], exports["fault"]
            assert isinstance(run, wasmtime.Func) and isinstance(fault, wasmtime.Global)
            self._instances[wasm] = run, fault
        run, fault = self._instances[wasm]
        try:
            results = run(self._store, *map(int, arguments))
        except wasmtime.Trap:
            raise Fault(fault.value(self._store)) from None
        return results if isinstance(results, list) else [] if results is None else [results]

    def close(self) -> None:
        self._store.close()
