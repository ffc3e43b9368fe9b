"""Files of one to nine blocks, with gaps of none to nine between them."""

from random import Random

from twostars.making import lines

from .solution import Disk


def generate(rng: Random, size: int, rare: bool) -> str:
    runs = (f"{rng.randint(not rare, 9)}{rng.randint(0, 9)}" for _ in range(size - 1))
    return lines(["".join(runs) + str(rng.randint(1, 9))])


def rarity(disk: Disk) -> str | None:
    if any(length == 0 for _, length in disk.files):
        return "a file of no blocks"
    return None if disk.gaps else "a disk with no free block"
