"""Phases by prefix sums, at any offset: no digit depends on those before it."""

from math import log

from twostars.kernel import I32, U8, Memory, kernel
from twostars.progress import chunks

from .meta import WORK


def transformed(tail: bytes, offset: int, phases: int) -> bytes:
    """A signal's digits from an offset on, after some phases."""
    length = offset + len(tail)
    WORK.check(phases * round(len(tail) + length * log(length / (offset + 1)) / 2))
    with Memory() as memory:
        digits, sums = memory.array(U8, tail), memory.zeros(I32, len(tail) + 1)
        for low, high in chunks(phases):
            _run(digits, sums, offset, high - low)
        return bytes(digits[:])


@kernel
def _run(digits: U8, sums: I32, offset: int, phases: int) -> None:
    count = len(digits)
    for _ in range(phases):
        for index in range(count):
            sums[index + 1] = sums[index] + digits[index]
        for index in range(count):
            run, start, sign, total = offset + index + 1, index, 1, 0
            while start < count:
                total += sign * (sums[min(start + run, count)] - sums[start])
                start, sign = start + 2 * run, -sign
            digits[index] = abs(total) % 10
