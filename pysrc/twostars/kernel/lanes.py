"""Four 32-bit numbers, worked on at once. Compiled, each operation is one vector instruction."""

from collections.abc import Callable, Iterable
from operator import add, and_, mul, or_, xor

from twostars.kernel.arrays import U32

WIDTH = 4
_MASK = 2**32 - 1


class Lanes:
    """Arithmetic wraps at 32 bits. An integer on the right stands for itself in every lane."""

    def __init__(self, values: Iterable[int]):
        self.values = tuple(value & _MASK for value in values)

    def __add__(self, other: "Lanes | int") -> "Lanes":
        return self._paired(add, other)

    def __mul__(self, other: "Lanes | int") -> "Lanes":
        return self._paired(mul, other)

    def __and__(self, other: "Lanes | int") -> "Lanes":
        return self._paired(and_, other)

    def __or__(self, other: "Lanes | int") -> "Lanes":
        return self._paired(or_, other)

    def __xor__(self, other: "Lanes | int") -> "Lanes":
        return self._paired(xor, other)

    def __invert__(self) -> "Lanes":
        return self ^ _MASK

    def __lshift__(self, count: int) -> "Lanes":
        """As every count of bits here, it is taken modulo 32."""
        return Lanes(value << count % 32 for value in self.values)

    def __rshift__(self, count: int) -> "Lanes":
        return Lanes(value >> count % 32 for value in self.values)

    def rotated(self, count: int) -> "Lanes":
        """To the left."""
        return self << count | self >> -count

    def has_zero(self) -> bool:
        return 0 in self.values

    def _paired(self, operation: Callable[[int, int], int], other: "Lanes | int") -> "Lanes":
        others = other if isinstance(other, Lanes) else spread(other)
        return Lanes(map(operation, self.values, others.values))


def spread(value: int) -> Lanes:
    """The lowest 32 bits of a number, in every lane."""
    return Lanes([value] * WIDTH)


def load(array: U32, index: int) -> Lanes:
    """Four items of an array, from an index on."""
    return Lanes(array[place] for place in _places(array, index))


def store(array: U32, index: int, lanes: Lanes) -> None:
    for place, value in zip(_places(array, index), lanes.values):
        array[place] = value


def _places(array: U32, index: int) -> range:
    if not 0 <= index <= len(array) - WIDTH:
        raise IndexError("The four lanes do not lie within the array.")
    return range(index, index + WIDTH)
