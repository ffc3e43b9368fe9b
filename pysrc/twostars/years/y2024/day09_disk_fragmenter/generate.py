"""Files of one to nine blocks, with gaps of none to nine between them."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines

from .solution import Disk


def generate(rng: Random, size: int, rare: bool) -> str:
    runs = (f"{rng.randint(not rare, 9)}{rng.randint(0, 9)}" for _ in range(size - 1))
    return lines(["".join(runs) + str(rng.randint(1, 9))])


def shrinks(text: str) -> Iterator[str]:
    """Files go together with their gaps, so that the digits after them keep their meaning."""
    written = text.strip()
    count = len(written) // 2
    while count:
        for start in range(0, len(written) - 2 * count, 2 * count):
            yield lines([written[:start] + written[start + 2 * count :]])
        count //= 2


def rarity(disk: Disk) -> str | None:
    if disk.ends_in_a_gap:
        return "an even number of digits"
    if any(length == 0 for _, length in disk.files):
        return "a file of no blocks"
    return None if disk.gaps else "a disk with no free block"
