"""Fixed-width arrays, in a memory that is given back when the run ends."""

from array import array
from collections.abc import Iterable
from typing import ClassVar, Self, TypeVar, cast, overload

from twostars.kernel import engines

MAX_BYTES = 2**31 - 2**16  # in one Memory
_PAGE = 2**16
_ALIGNMENT = 64  # a cache line


class Array:
    """Integers in WebAssembly memory. Without an engine, an `array.array` stands in for this.

    Outside a kernel each access crosses into the engine: read many items at once, with a slice.
    """

    typecode: ClassVar[str]
    width: ClassVar[int]
    span: ClassVar[tuple[int, int]]
    load: ClassVar[str]
    store: ClassVar[str]

    def __init__(self, memory: "Memory", offset: int, length: int):
        self.memory, self.offset, self._length = memory, offset, length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> "array[int]": ...
    def __getitem__(self, index: int | slice) -> "int | array[int]":
        chosen = range(self._length)[index]
        if isinstance(chosen, int):
            return self._read(chosen, 1)[0]
        if chosen.step != 1:
            return self._read(0, self._length)[cast(slice, index)]
        return self._read(chosen.start, len(chosen))

    def __setitem__(self, index: int, value: int) -> None:
        offset = self.offset + range(self._length)[index] * self.width
        self.memory.machine.write(offset, array(self.typecode, [value]).tobytes())

    def _read(self, start: int, count: int) -> "array[int]":
        offset, size = self.offset + start * self.width, count * self.width
        return array(self.typecode, self.memory.machine.read(offset, size) if size else b"")


class U8(Array):
    typecode, width, span, load, store = "B", 1, (0, 2**8 - 1), "load8_u", "store8"


class U16(Array):
    typecode, width, span, load, store = "H", 2, (0, 2**16 - 1), "load16_u", "store16"


class I32(Array):
    typecode, width, span, load, store = "i", 4, (-(2**31), 2**31 - 1), "load32_s", "store32"


class U32(Array):
    typecode, width, span, load, store = "I", 4, (0, 2**32 - 1), "load32_u", "store32"


class I64(Array):
    typecode, width, span, load, store = "q", 8, (-(2**63), 2**63 - 1), "load", "store"


A = TypeVar("A", bound=Array)


class Memory:
    """Where the arrays of one run live: `with Memory() as memory: memory.zeros(U32, 100)`."""

    def __init__(self) -> None:
        self._machine = engines.start()
        self._compiled = self._machine is not None
        self._used = self._pages = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._machine:
            self._machine.close()
            self._machine = None

    @property
    def machine(self) -> engines.Machine:
        if self._machine is None:
            raise ValueError("The array's memory has been given back.")
        return self._machine

    def zeros(self, kind: type[A], length: int) -> A:
        """A new array. Raises MemoryError if the device refuses it."""
        if length < 0:
            raise ValueError("An array cannot have a negative length.")
        offset = self._used
        used = offset + -(-length * kind.width // _ALIGNMENT) * _ALIGNMENT
        pages = -(-used // _PAGE)
        if used > MAX_BYTES or (
            self._compiled and pages > self._pages and not self.machine.grow(pages - self._pages)
        ):
            raise MemoryError(f"{-(-used // 10**6):,} MB")
        self._used, self._pages = used, pages
        if self._compiled:
            return kind(self, offset, length)
        return cast(A, array(kind.typecode, [0]) * length)

    def array(self, kind: type[A], values: Iterable[int], length: int = 0) -> A:
        """A new array that holds `values`, followed by zeros up to `length`."""
        widened = kind.width > 1 and isinstance(values, bytes | bytearray)  # an item for each byte
        items = array(kind.typecode, iter(values) if widened else values)
        made = self.zeros(kind, max(length, len(items)))
        if not self._compiled:
            cast("array[int]", made)[: len(items)] = items
        elif items:
            self.machine.write(made.offset, items.tobytes())
        return made
