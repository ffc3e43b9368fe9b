"""The kernel that follows one beam and all that split from it."""

from typing import NamedTuple

from twostars.kernel import I32, U8, Memory, kernel
from twostars.lib.grids import Grid


class Contraption(NamedTuple):
    """Tiles are stamped with the number of the run, so nothing is cleared between runs."""

    tiles: U8
    stride: int
    lit: I32
    fired: I32
    waiting: I32  # a stack of splitters, whose second beams are still to be followed

    @staticmethod
    def of(memory: Memory, floor: Grid) -> "Contraption":
        lit, fired, waiting = (memory.zeros(I32, len(floor)) for _ in range(3))
        return Contraption(memory.array(U8, floor.encode()), floor.stride, lit, fired, waiting)


@kernel
def shine(contraption: Contraption, run: int, at: int, step: int) -> int:
    tiles, stride, lit, fired, waiting = contraption
    count = depth = 0
    while True:
        tile = tiles[at]
        if tile == ord("\n") or fired[at] == run:
            if not depth:
                return count
            depth -= 1
            at = waiting[depth]
            step = -1 if tiles[at] == ord("-") else -stride
        else:
            count += lit[at] != run
            lit[at] = run
            if tile == ord("\\"):
                step = stride // step  # swaps 1 and the stride, and keeps the sign
            elif tile == ord("/"):
                step = -stride // step
            elif tile != ord(".") and (tile == ord("|")) == (abs(step) == 1):
                fired[at] = run
                waiting[depth] = at
                depth += 1
                step = stride // abs(step)
        at += step
