"""A wedge between two slopes, so narrow that some of its first rows may be empty."""

from random import Random

from ..intcode.assembler import assemble
from ..intcode.reading import written

SCALE = 10_000  # of the slopes
DRONE = """
    base 424; read [base+1]; read y; x = [base+1] * scale
    left = y * low; right = y * high
    outside = x < left; beyond = right < x; outside = outside + beyond
    inside = outside == 0; write inside; halt
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    low = rng.randint(SCALE * 6 // 10, SCALE * 3 // 2)
    high = low + (SCALE + low) * 100 // size
    unused = rng.choices(range(1_000), k=300)  # brings it to the length of real ones
    return written(assemble(DRONE, 424, scale=SCALE, low=low, high=high, unused=unused))
