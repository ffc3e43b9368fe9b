from collections.abc import Callable
from math import lcm

from twostars.errors import NoAnswer
from twostars.progress import counted
from twostars.spec import Approach, Part

from .meta import BITS, TRIES
from .solution import NEVER, Disc, extended


def period(discs: list[Disc]) -> int:
    length = 1
    for disc in discs:
        length = lcm(length, disc.positions)
        BITS.check(length.bit_length())
    return length


def every_time(discs: list[Disc]) -> int:
    times = period(discs)
    for time in counted(range(times), min(times, TRIES.most)):
        for disc in discs:
            if disc.met_at(time):
                break
        else:
            return time
    raise TRIES.error() if times > TRIES.most else NoAnswer(NEVER)


def sieve(discs: list[Disc]) -> int:
    TRIES.check(sum(disc.positions for disc in discs))
    time, stride = 0, 1
    for disc in discs:
        for _ in counted(range(disc.positions), disc.positions):
            if not disc.met_at(time):
                break
            time += stride
        else:
            raise NoAnswer(NEVER)
        stride = lcm(stride, disc.positions)
        BITS.check(stride.bit_length())
    return time


def with_added_disc(solve: Callable[[list[Disc]], int]) -> Part:
    return lambda discs, *, positions: solve(extended(discs, positions))


APPROACHES = (
    Approach(
        "every-time",
        "Try every time",
        "O(period)",
        "Drops a capsule at each second, until one falls through.",
        every_time,
        with_added_disc(every_time),
    ),
    Approach(
        "sieve",
        "Sieve",
        "O(sum of positions)",
        "Lines up one disc at a time, in strides that leave the earlier ones lined up.",
        sieve,
        with_added_disc(sieve),
    ),
)
