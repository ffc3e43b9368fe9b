from itertools import accumulate

from twostars.errors import Unsuited
from twostars.progress import tracked
from twostars.spec import Approach

from .meta import PRODUCTS
from .phases import transformed
from .solution import from_offset, is_past_middle, written

PATTERN = 0, 1, 0, -1


def by_pattern(signal: bytes, *, phases: int) -> str:
    PRODUCTS.check(phases * len(signal) ** 2)
    for _ in tracked(range(phases)):
        signal = bytes(
            abs(sum(d * PATTERN[place // run % 4] for place, d in enumerate(signal, 1))) % 10
            for run in range(1, len(signal) + 1)
        )
    return written(signal)


def by_suffix_sums(signal: bytes, *, phases: int, repeats: int) -> str:
    offset, tail = from_offset(signal, repeats)
    if not is_past_middle(offset, tail):
        raise Unsuited(f"The offset, {offset:,}, lies before the middle of the signal.")
    backwards = tail[::-1]
    for _ in tracked(range(phases)):
        backwards = bytes(total % 10 for total in accumulate(backwards))
    return written(backwards[::-1])


def by_prefix_sums(signal: bytes, *, phases: int, repeats: int) -> str:
    offset, tail = from_offset(signal, repeats)
    return written(transformed(tail, offset, phases))


APPROACHES = (
    Approach(
        "pattern",
        "Multiply by the pattern",
        "O(phases × n²)",
        "Multiplies every digit by its place in the pattern, for every digit of every phase.",
        part1=by_pattern,
    ),
    Approach(
        "suffix-sums",
        "Suffix sums",
        "O(phases × n)",
        "Keeps a running total from the end. Right only if the offset is past the middle.",
        part2=by_suffix_sums,
    ),
    Approach(
        "prefix-sums",
        "Prefix sums",
        "O(phases × n log n)",
        "Takes each run of the pattern as a difference of two sums. Right at any offset.",
        part2=by_prefix_sums,
        kernel=True,
    ),
)
