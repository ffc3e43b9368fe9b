"""Spinlock: 0 stays at the front, so part 2 needs only to know who last landed at place 1."""

from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.progress import counted, report
from twostars.text import Text
from twostars.text.lone_number import digits

from .meta import LISTED, STRIDE


def parse(text: Text) -> int:
    stride = int(digits(text, "the number of steps"))
    STRIDE.check(stride)
    return stride


def part1(stride: int, *, insertions: int) -> int:
    buffer, at = last(buffers(stride, insertions))
    return buffer[(at + 1) % len(buffer)]


def part2(stride: int, *, insertions: int) -> int:
    return last(after_zero(stride, insertions))


def buffers(stride: int, insertions: int) -> Iterator[tuple[list[int], int]]:
    """The buffer and the current place, after each insertion."""
    LISTED.check(insertions)
    buffer, at = [0], 0
    for value in counted(range(1, insertions + 1), insertions):
        at = (at + stride) % value + 1
        buffer.insert(at, value)
        yield buffer, at


def after_zero(stride: int, insertions: int) -> Iterator[int]:
    """Each value that is inserted just after 0."""
    value = at = 1
    while value <= insertions:
        if at == 1:
            yield value
            report(value.bit_length(), insertions.bit_length())
        # Each insertion comes `stride` places nearer to the end. Skip those that stay short of it.
        skipped = (value - at) // stride if stride else insertions
        value += skipped + 1
        at = (at + skipped * (stride + 1) + stride) % value + 1
