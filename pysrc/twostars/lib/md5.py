"""MD5 for the puzzles that need millions of hashes: two vectors of four messages at once.

Each step waits for the one before, so a second vector keeps the processor busy. The messages are
interleaved in an array: word w of message m is item 8w + m. Where no engine compiles kernels,
`hashlib` does the work.
"""

import hashlib
from array import array
from collections.abc import Sequence
from math import sin

from twostars.kernel import U32, Memory, engines, kernel
from twostars.kernel.lanes import WIDTH, load, spread, store

START_A, START_B, START_C, START_D = START = 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476
AT_ONCE = 2 * WIDTH  # messages
BLOCK, TEXTS, STATE = 16 * AT_ONCE, 8 * AT_ONCE, 4 * AT_ONCE  # items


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
    """Leave the digests of eight padded messages of one length in `state`."""
    a, b, c, d = spread(START_A), spread(START_B), spread(START_C), spread(START_D)
    e, f, g, h = a, b, c, d
    for word, lanes in enumerate((a, e, b, f, c, g, d, h)):
        store(state, WIDTH * word, lanes)
    for left in range(0, len(message), BLOCK):
        right = left + WIDTH
        # Each sum takes b or f last: it is the step before's result, for which the processor waits.
        for word, constant, turn in FIRST:
            x = a + constant + load(message, left + AT_ONCE * word)
            y = e + constant + load(message, right + AT_ONCE * word)
            a, b, c, d = d, b + (x + (d ^ b & (c ^ d))).rotated(turn), b, c
            e, f, g, h = h, f + (y + (h ^ f & (g ^ h))).rotated(turn), f, g
        for word, constant, turn in SECOND:
            x = a + constant + load(message, left + AT_ONCE * word) + (c & ~d)
            y = e + constant + load(message, right + AT_ONCE * word) + (g & ~h)
            a, b, c, d = d, b + (x + (b & d)).rotated(turn), b, c
            e, f, g, h = h, f + (y + (f & h)).rotated(turn), f, g
        for word, constant, turn in THIRD:
            x = a + constant + load(message, left + AT_ONCE * word)
            y = e + constant + load(message, right + AT_ONCE * word)
            a, b, c, d = d, b + (x + (c ^ d ^ b)).rotated(turn), b, c
            e, f, g, h = h, f + (y + (g ^ h ^ f)).rotated(turn), f, g
        for word, constant, turn in FOURTH:
            x = a + constant + load(message, left + AT_ONCE * word)
            y = e + constant + load(message, right + AT_ONCE * word)
            a, b, c, d = d, b + (x + (c ^ (b | ~d))).rotated(turn), b, c
            e, f, g, h = h, f + (y + (g ^ (f | ~h))).rotated(turn), f, g
        for word, lanes in enumerate((a, e, b, f, c, g, d, h)):
            store(state, WIDTH * word, lanes + load(state, WIDTH * word))
        a, e, b, f = load(state, 0), load(state, 4), load(state, 8), load(state, 12)
        c, g, d, h = load(state, 16), load(state, 20), load(state, 24), load(state, 28)


def stretched(digests: list[str], rounds: int) -> list[str]:
    """Each hexadecimal digest, hashed again so many times."""
    if not rounds or engines.current() == "python":
        for _ in range(rounds):
            digests = [hexed(each.encode()) for each in digests]
        return digests
    whole = "".join(digests).ljust(-(-len(digests) // AT_ONCE) * AT_ONCE * 32, "0")
    with Memory() as memory:
        texts = memory.array(U32, array("I", whole.encode()))
        message = memory.array(U32, interleaved([padded(bytes(32))] * AT_ONCE))
        stretch(texts, message, memory.zeros(U32, STATE), rounds)
        whole = texts[:].tobytes().decode()
    return [whole[32 * index : 32 * index + 32] for index in range(len(digests))]


@kernel
def stretch(texts: U32, message: U32, state: U32, rounds: int) -> None:
    for start in range(0, len(texts), TEXTS):
        for item in range(TEXTS):
            message[item % 8 * AT_ONCE + item // 8] = texts[start + item]
        for _ in range(rounds):
            digest(message, state)
            for vector in (0, 1, 2, 3, 4, 5, 6, 7):
                four, at = load(state, WIDTH * vector), WIDTH * (2 * vector - vector % 2)
                for half, two in enumerate((four, four >> 16)):  # two bytes make four digits
                    apart = two & 0xFF | (two & 0xFF00) << 8
                    digits = apart >> 4 & 0x000F000F | (apart & 0x000F000F) << 8
                    letters = digits + 0x06060606 >> 4 & 0x01010101
                    store(message, at + AT_ONCE * half, digits + 0x30303030 + letters * 39)
        for item in range(TEXTS):
            texts[start + item] = message[item % 8 * AT_ONCE + item // 8]
