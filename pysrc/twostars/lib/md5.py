"""MD5 for the puzzles that need millions of hashes: four messages at once, in vector lanes.

Words of four messages are interleaved in an array: word w of lane l is item 4w + l. Where no engine
compiles kernels, `hashlib` does the work.
"""

import hashlib
from array import array
from collections.abc import Sequence
from math import sin

from twostars.kernel import U32, Memory, engines, kernel
from twostars.kernel.lanes import WIDTH, load, spread, store

START_A, START_B, START_C, START_D = START = 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476
BLOCK = 16 * WIDTH  # items


def _round(
    number: int, first: int, stride: int, turns: Sequence[int]
) -> tuple[tuple[int, ...], ...]:
    """Sixteen steps of RFC 1321: each one's word of the message, constant and rotation."""
    constants = (int(abs(sin(16 * number + step + 1)) * 2**32) for step in range(16))
    return tuple(((first + stride * n) % 16, k, turns[n % 4]) for n, k in enumerate(constants))


FIRST, SECOND = _round(0, 0, 1, (7, 12, 17, 22)), _round(1, 1, 5, (5, 9, 14, 20))
THIRD, FOURTH = _round(2, 5, 3, (4, 11, 16, 23)), _round(3, 0, 7, (6, 10, 15, 21))


def hexed(message: bytes) -> str:
    return hashlib.md5(message, usedforsecurity=False).hexdigest()


def padded(message: bytes) -> "array[int]":
    """The words of a message's whole blocks."""
    zeros = bytes((55 - len(message)) % 64)
    return array("I", message + b"\x80" + zeros + (8 * len(message)).to_bytes(8, "little"))


def interleaved(lanes: Sequence[Sequence[int]]) -> list[int]:
    return [word for words in zip(*lanes) for word in words]


@kernel
def digest(message: U32, state: U32) -> None:
    """Leave the digests of four padded messages of one length in the 16 items of `state`."""
    a, b, c, d = spread(START_A), spread(START_B), spread(START_C), spread(START_D)
    for at in range(0, len(message), BLOCK):
        old_a, old_b, old_c, old_d = a, b, c, d
        # Each sum takes b last: b is the step before's result, for which the processor waits.
        for word, constant, turn in FIRST:
            early = a + constant + load(message, at + WIDTH * word)
            a, b, c, d = d, b + (early + (d ^ b & (c ^ d))).rotated(turn), b, c
        for word, constant, turn in SECOND:
            early = a + constant + load(message, at + WIDTH * word) + (c & ~d)
            a, b, c, d = d, b + (early + (b & d)).rotated(turn), b, c
        for word, constant, turn in THIRD:
            early = a + constant + load(message, at + WIDTH * word)
            a, b, c, d = d, b + (early + (c ^ d ^ b)).rotated(turn), b, c
        for word, constant, turn in FOURTH:
            early = a + constant + load(message, at + WIDTH * word)
            a, b, c, d = d, b + (early + (c ^ (b | ~d))).rotated(turn), b, c
        a, b, c, d = a + old_a, b + old_b, c + old_c, d + old_d
    for word, lanes in enumerate((a, b, c, d)):
        store(state, WIDTH * word, lanes)


def stretched(digests: list[str], rounds: int) -> list[str]:
    """Each hexadecimal digest, hashed again so many times."""
    if not rounds or engines.current() == "python":
        for _ in range(rounds):
            digests = [hexed(each.encode()) for each in digests]
        return digests
    whole = "".join(digests).ljust(-(-len(digests) // WIDTH) * WIDTH * 32, "0")
    with Memory() as memory:
        texts = memory.array(U32, array("I", whole.encode()))
        message = memory.array(U32, interleaved([padded(bytes(32))] * WIDTH))
        stretch(texts, message, memory.zeros(U32, 16), rounds)
        whole = texts[:].tobytes().decode()
    return [whole[32 * index : 32 * index + 32] for index in range(len(digests))]


@kernel
def stretch(texts: U32, message: U32, state: U32, rounds: int) -> None:
    for start in range(0, len(texts), 32):
        for item in range(32):
            message[item % 8 * WIDTH + item // 8] = texts[start + item]
        for _ in range(rounds):
            digest(message, state)
            for word in (0, 1, 2, 3):
                four = load(state, WIDTH * word)
                for half, two in enumerate((four, four >> 16)):  # two bytes make four digits
                    apart = two & 0xFF | (two & 0xFF00) << 8
                    digits = apart >> 4 & 0x000F000F | (apart & 0x000F000F) << 8
                    letters = digits + 0x06060606 >> 4 & 0x01010101
                    store(message, WIDTH * (2 * word + half), digits + 0x30303030 + letters * 39)
        for item in range(32):
            texts[start + item] = message[item % 8 * WIDTH + item // 8]
