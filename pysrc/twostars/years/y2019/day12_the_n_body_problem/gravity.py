"""The moons along one axis, which the other two never affect."""

from collections.abc import Sequence

from twostars.kernel import I64, Memory, kernel
from twostars.progress import chunks

Axis = tuple[Sequence[int], Sequence[int]]  # the moons' places, and their speeds


def after(start: Sequence[int], steps: int) -> Axis:
    with Memory() as memory:
        places, speeds = memory.array(I64, start), memory.zeros(I64, len(start))
        for low, high in chunks(steps):
            _advance(places, speeds, high - low)
        return places[:], speeds[:]


def first_rest(start: Sequence[int], most: int) -> tuple[int, bool] | None:
    """The first step that leaves all moons still, and whether they are then where they began."""
    with Memory() as memory:
        places, speeds = memory.array(I64, start), memory.zeros(I64, len(start))
        for low, high in chunks(most):
            if steps := _until_still(places, speeds, high - low):
                return low + steps, list(places[:]) == list(start)
    return None


@kernel
def _advance(places: I64, speeds: I64, steps: int) -> None:
    for _ in range(steps):
        _step(places, speeds)


@kernel
def _until_still(places: I64, speeds: I64, most: int) -> int:
    steps = 0
    while steps < most:
        steps += 1
        if not _step(places, speeds):
            return steps
    return 0


@kernel
def _step(places: I64, speeds: I64) -> bool:
    """Whether any moon moved."""
    for moon in range(len(places)):
        for other in range(moon):
            pull = (places[other] > places[moon]) - (places[other] < places[moon])
            speeds[moon] += pull
            speeds[other] -= pull
    motion = 0
    for moon in range(len(places)):
        places[moon] += speeds[moon]
        motion |= speeds[moon]
    return motion != 0
