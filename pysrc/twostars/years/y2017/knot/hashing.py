"""The knot hash of days 10 and 14."""

from collections.abc import Sequence

from twostars.kernel import U8, U16, Memory, kernel
from twostars.progress import tracked

MARKS = 256
ROUNDS = 64
SUFFIX = bytes([17, 31, 73, 47, 23])
BLOCK = 16  # marks that make one byte of the hash


def lengths_of(text: str) -> bytes:
    return text.encode() + SUFFIX


def digests(texts: Sequence[str]) -> list[bytes]:
    """The 16 bytes of each text's hash."""
    with Memory() as memory:
        marks, found = memory.zeros(U8, MARKS), []
        for text in tracked(texts):
            tie(marks, memory.array(U16, lengths_of(text)), ROUNDS)
            fold(marks)
            found.append(marks[: MARKS // BLOCK].tobytes())
        return found


def knotted(size: int, lengths: Sequence[int], rounds: int) -> bytes:
    """A ring of `size` marks after some rounds. No length may be above its size."""
    with Memory() as memory:
        marks = memory.zeros(U8, size)
        tie(marks, memory.array(U16, lengths), rounds)
        return marks[:].tobytes()


@kernel
def tie(marks: U8, lengths: U16, rounds: int) -> None:
    for mark in range(len(marks)):
        marks[mark] = mark
    at = skip = 0
    for _ in range(rounds):
        for index in range(len(lengths)):
            at = twist(marks, at, lengths[index], skip)
            skip += 1


@kernel
def twist(marks: U8, at: int, length: int, skip: int) -> int:
    """Reverse a stretch of the ring, and tell where the next begins."""
    low = at - len(marks)  # a negative index goes round the ring
    high = low + length - 1
    while low < high:
        marks[low], marks[high] = marks[high], marks[low]
        low, high = low + 1, high - 1
    return (at + length + skip) % len(marks)


@kernel
def fold(marks: U8) -> None:
    """Put each block's exclusive or at the front."""
    for block in range(len(marks) // BLOCK):
        mixed = 0
        for index in range(block * BLOCK, (block + 1) * BLOCK):
            mixed ^= marks[index]
        marks[block] = mixed
