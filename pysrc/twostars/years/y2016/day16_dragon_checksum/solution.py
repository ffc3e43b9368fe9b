"""Dragon Checksum: each digit says whether one stretch of the disk has an even number of ones."""

from itertools import accumulate, pairwise

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text

from .meta import DIGITS


def parse(text: Text) -> str:
    [seed] = text.match(0, r"([01]+)\.?", "a row of 0s and 1s")
    text.ends_after(1)
    return seed


def part1(seed: str, *, length: int) -> str:
    return "".join("10"[ones % 2] for ones in ones_by_stretch(seed, length))


part2 = part1


def stretch(length: int) -> int:
    """The bits that fold into one digit: the largest power of two that divides the length."""
    if length % 2:
        raise NoAnswer(f"A disk of {length:,} bits cannot be taken in pairs.")
    bits = length & -length
    DIGITS.check(length // bits)
    return bits


def ones_by_stretch(seed: str, length: int) -> list[int]:
    in_seed = list(accumulate(map(int, seed), initial=0))
    ends = tracked(range(0, length + 1, stretch(length)))
    return [high - low for low, high in pairwise(ones_before(end, in_seed) for end in ends)]


def ones_before(end: int, in_seed: list[int]) -> int:
    """A bit past a joining 0 and its mirror image before it hold a single 1 between them."""
    ones, period = 0, len(in_seed)
    while end >= period:
        joint = (period << (end // period).bit_length() - 1) - 1
        mirrored = end - joint - 1
        ones, end = ones + mirrored, joint - mirrored
    return ones + in_seed[end]
