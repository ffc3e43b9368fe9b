from collections import deque

from twostars.progress import chunks
from twostars.spec import Approach

from .meta import ROTATED


def rotated(stride: int, insertions: int) -> deque[int]:
    """The buffer, with the current place at its right end."""
    ROTATED.check(insertions)
    buffer = deque([0])
    for low, high in chunks(insertions + 1, 1):
        for value in range(low, high):
            buffer.rotate(-stride)
            buffer.append(value)
    return buffer


def after_the_last(stride: int, *, insertions: int) -> int:
    return rotated(stride, insertions)[0]


def after_zero(stride: int, *, insertions: int) -> int:
    buffer = rotated(stride, insertions)
    return buffer[(buffer.index(0) + 1) % len(buffer)]


def places_only(stride: int, *, insertions: int) -> int:
    at = second = 0
    for low, high in chunks(insertions + 1, 1):
        for value in range(low, high):
            at = (at + stride) % value + 1
            if at == 1:
                second = value
    return second


APPROACHES = (
    Approach(
        "deque",
        "Rotate a deque",
        "O(insertions × stride)",
        "Keeps the whole buffer, and turns it under the spinlock.",
        after_the_last,
        after_zero,
    ),
    Approach(
        "places-only",
        "Keep only the place",
        "O(insertions)",
        "Works out where each value would go, and remembers the last that went after 0.",
        part2=places_only,
    ),
)
