"""The same search three ways: a call for each hash, then a compiled loop, then its vector form."""

from collections.abc import Iterator

from twostars.kernel import U32, Memory, kernel, rotate
from twostars.lib.md5 import FIRST, FOURTH, SECOND, START, THIRD, padded
from twostars.lib.mining import RUN, Burst, Find, leading, plain_bursts
from twostars.spec import Approach

from .meta import NUMBERS
from .solution import lowest

MASK = 2**32 - 1


def by_hashlib(key: str, *, zeros: int) -> int:
    return lowest(plain_bursts(key, zeros, NUMBERS.most), zeros)


def in_one_lane(key: str, *, zeros: int) -> int:
    def search() -> Iterator[Burst]:
        low, mask = 1, leading(zeros)
        with Memory() as memory:
            while low < NUMBERS.most:
                text, longer = f"{key}{low}".encode(), 10 * low
                message = memory.array(U32, padded(text))
                while low < longer:
                    high = min(longer, low + max(9, min(low // 8, 20 * RUN)))
                    found = count_up(message, len(text) - 1, low, high, mask)
                    yield Burst(high, [Find(found, "")] if found < high else [])
                    low = high

    return lowest(search(), zeros)


@kernel
def count_up(message: U32, last_digit: int, low: int, high: int, mask: int) -> int:
    for number in range(low, high):
        if not first_word(message) & mask:
            return number
        place = last_digit
        while place and message[place // 4] >> 8 * (place % 4) & 0xFF == ord("9"):
            message[place // 4] -= 9 << 8 * (place % 4)
            place -= 1
        message[place // 4] += 1 << 8 * (place % 4)
    return high


@kernel
def first_word(message: U32) -> int:
    a, b, c, d = START
    for at in range(0, len(message), 16):
        old_a, old_b, old_c, old_d = a, b, c, d
        for word, constant, turn in FIRST:
            total = a + constant + message[at + word] + (d ^ b & (c ^ d)) & MASK
            a, b, c, d = d, b + rotate(total, turn, 32) & MASK, b, c
        for word, constant, turn in SECOND:
            total = a + constant + message[at + word] + (c ^ d & (b ^ c)) & MASK
            a, b, c, d = d, b + rotate(total, turn, 32) & MASK, b, c
        for word, constant, turn in THIRD:
            total = a + constant + message[at + word] + (c ^ d ^ b) & MASK
            a, b, c, d = d, b + rotate(total, turn, 32) & MASK, b, c
        for word, constant, turn in FOURTH:
            total = a + constant + message[at + word] + (c ^ (b | ~d)) & MASK
            a, b, c, d = d, b + rotate(total, turn, 32) & MASK, b, c
        a, b, c, d = a + old_a & MASK, b + old_b & MASK, c + old_c & MASK, d + old_d & MASK
    return a


APPROACHES = (
    Approach(
        "hashlib",
        "MD5 by hashlib",
        "O(16^zeros)",
        "Builds each text and calls the library, which costs more than the hashing itself.",
        by_hashlib,
        by_hashlib,
    ),
    Approach(
        "one-lane",
        "MD5 in one lane",
        "O(16^zeros)",
        "A compiled loop that counts up within the message, and hashes one number at a time.",
        in_one_lane,
        in_one_lane,
        kernel=True,
    ),
)
