"""Two particles meet only if their gaps in place, velocity and acceleration lie in one plane."""

from collections.abc import Iterator, Sequence

from twostars.kernel import U32, Memory, kernel
from twostars.progress import report

from .meta import PAIRS, PARTICLES

MASK = 2**32 - 1  # a determinant of 0 is 0 in its low bits too, however large the numbers
ROWS = 32


def coplanar_pairs(swarm: Sequence[Sequence[tuple[int, int, int]]]) -> Iterator[tuple[int, int]]:
    """Every pair that can meet, and a few more."""
    count, total = len(swarm), 0
    PARTICLES.check(count)
    with Memory() as memory:
        numbers = memory.array(U32, [n & MASK for p in swarm for axis in p for n in axis])
        pairs = memory.zeros(U32, 2 * ROWS * count)
        for low in range(0, count, ROWS):
            high = min(count, low + ROWS)
            found = pairs[: sift(numbers, pairs, low, high)]
            total += len(found) // 2
            if total > PAIRS.most:
                raise PAIRS.error()
            yield from zip(found[::2], found[1::2])
            report(high**2, count**2)


@kernel
def sift(numbers: U32, pairs: U32, low: int, high: int) -> int:
    """Try some particles with all before them. Returns how much of `pairs` is filled."""
    filled = 0
    for one in range(low, high):
        for other in range(one):
            m, n = 9 * one, 9 * other
            a, b = numbers[m] - numbers[n], numbers[m + 1] - numbers[n + 1]
            c, d = numbers[m + 2] - numbers[n + 2], numbers[m + 3] - numbers[n + 3]
            e, f = numbers[m + 4] - numbers[n + 4], numbers[m + 5] - numbers[n + 5]
            g, h = numbers[m + 6] - numbers[n + 6], numbers[m + 7] - numbers[n + 7]
            i = numbers[m + 8] - numbers[n + 8]
            if (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)) & MASK == 0:
                pairs[filled], pairs[filled + 1] = one, other
                filled += 2
    return filled
