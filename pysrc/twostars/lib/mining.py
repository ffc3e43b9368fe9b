"""Counts up for numbers that, written after a key, give an MD5 hash that begins with zeros."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from twostars.kernel import U32, Memory, engines, kernel
from twostars.kernel.lanes import WIDTH, load, store
from twostars.lib.md5 import AT_ONCE, STATE, digest, hexed, interleaved, padded
from twostars.limits import Limit

BURST = 100_000  # numbers, at most
RUN = 1_000  # numbers that differ only in their last three digits


class Find(NamedTuple):
    number: int
    hash: str


class Burst(NamedTuple):
    tried: int  # every number below this one
    finds: list[Find]


class Rig(NamedTuple):
    """For numbers of one length."""

    message: U32
    state: U32
    endings: U32  # 000 to 999 as they add to the word that they begin in; then to the next word
    last_run_digit: int  # the place in the message of the thousands
    mask: int  # the bits of a digest's first word that must be 0


def plain_bursts(key: str, zeros: int, stop: int) -> Iterator[Burst]:
    """By `hashlib`, a run at a time."""
    wanted = "0" * zeros
    for low in range(0, stop, RUN):
        found = (n for n in range(low, low + RUN) if hexed(f"{key}{n}".encode()).startswith(wanted))
        yield Burst(low + RUN, [_hashed(key, number) for number in found])


def bursts(key: str, zeros: int, limit: Limit) -> Iterator[Burst]:
    """Every find from 0 up, with at most 8 zeros, until the limit on numbers is reached."""
    low = limit.most if engines.current() == "python" else RUN
    yield from plain_bursts(key, zeros, low)
    with Memory() as memory:
        found = memory.zeros(U32, BURST)
        while low < limit.most:
            rig, longer = _rig(memory, key, len(str(low)), zeros), min(10 * low, limit.most)
            while low < longer:
                high = min(longer, low + max(RUN, min(BURST, 16**zeros // 32 // RUN * RUN)))
                numbers = found[: mine(rig, low, high, found)]
                yield Burst(high, [_hashed(key, low + offset) for offset in numbers])
                low = high
    raise limit.error()


def chance(tries: int, odds: float) -> float:
    """That so many tries have had a success, at one in `odds` each: the true share of a search."""
    return 1 - exp(-tries / odds)


def leading(zeros: int) -> int:
    """The bits of a digest's first word that hold so many hexadecimal digits."""
    return int.from_bytes(bytes.fromhex(("f" * zeros).ljust(8, "0")), "little")


def _hashed(key: str, number: int) -> Find:
    return Find(number, hexed(f"{key}{number}".encode()))


def _rig(memory: Memory, key: str, digits: int, zeros: int) -> Rig:
    text = key.encode() + b"0" * digits
    shift = 8 * ((len(text) - 3) % 4)
    endings = [(n // 100 | n // 10 % 10 << 8 | n % 10 << 16) << shift for n in range(RUN)]
    return Rig(
        memory.array(U32, interleaved([padded(text)] * AT_ONCE)),
        memory.zeros(U32, STATE),
        memory.array(U32, [e & 0xFFFFFFFF for e in endings] + [e >> 32 for e in endings]),
        len(text) - 4,
        leading(zeros),
    )


@kernel
def mine(rig: Rig, low: int, high: int, found: U32) -> int:
    """Put each find's distance from `low` in `found`, and say how many there are."""
    message, state, endings, last_run_digit, mask = rig
    count, at = 0, (last_run_digit + 1) // 4 * AT_ONCE
    for run in range(low, high, RUN):
        write(message, last_run_digit, run // RUN)
        first, second = load(message, at), load(message, at + AT_ONCE)
        for ending in range(0, RUN, AT_ONCE):
            for half in (0, WIDTH):
                store(message, at + half, first + load(endings, ending + half))
                store(message, at + half + AT_ONCE, second + load(endings, RUN + ending + half))
            digest(message, state)
            if (load(state, 0) & mask).has_zero() or (load(state, WIDTH) & mask).has_zero():
                for lane in range(AT_ONCE):
                    found[count] = run - low + ending + lane
                    count += not state[lane] & mask
        store(message, at, first)
        store(message, at + AT_ONCE, second)
    return count


@kernel
def write(message: U32, place: int, number: int) -> None:
    """Write a number's digits into every lane, backwards from a place."""
    while number:
        at, shift = place // 4 * AT_ONCE, 8 * (place % 4)
        word = load(message, at) & ~(0xFF << shift) | (48 + number % 10) << shift
        store(message, at, word)
        store(message, at + WIDTH, word)
        place, number = place - 1, number // 10
