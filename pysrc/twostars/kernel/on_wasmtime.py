"""Runs kernels with wasmtime."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache

import wasmtime

from twostars.kernel.engines import Fault


@cache
def _engine(frugal: bool) -> wasmtime.Engine:
    """The usual one reserves 4 GB of addresses for a memory, and so need not check accesses."""
    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would deadlock a forked child
    if frugal:
        config.memory_reservation = 0
        config.memory_guard_size = 2**16
        config.memory_reservation_for_growth = 2**26
    return wasmtime.Engine(config)


@lru_cache(maxsize=256)
def _module(engine: wasmtime.Engine, wasm: bytes) -> wasmtime.Module:
    return wasmtime.Module(engine, wasm)


def _new_memory() -> tuple[wasmtime.Store, wasmtime.Memory]:
    for frugal in (False, True):
        store = wasmtime.Store(_engine(frugal))
        with suppress(wasmtime.WasmtimeError):  # the process may be limited, as by `ulimit -v`
            return store, wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(0, None)))
    raise MemoryError("address space for WebAssembly")


class Machine:
    def __init__(self) -> None:
        self._store, self._memory = _new_memory()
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
            module = _module(self._store.engine, wasm)
            exports = wasmtime.Instance(self._store, module, [self._memory]).exports(self._store)
            run, status = exports["run"], exports["status"]
            assert isinstance(run, wasmtime.Func) and isinstance(status, wasmtime.Global)
            self._instances[wasm] = run, status
        run, status = self._instances[wasm]
        try:
            results = run(self._store, *map(int, arguments))
        except wasmtime.Trap:
            stopped = Fault(status.value(self._store))
            status.set_value(self._store, 0)
            raise stopped from None
        return results if isinstance(results, list) else [] if results is None else [results]

    def close(self) -> None:
        self._store.close()
