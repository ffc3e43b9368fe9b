"""Scattered obstructions, and then more that head the guard off, so that her route is long."""

from contextlib import suppress
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter

from .solution import Pose, part2, patrol


def generate(rng: Random, size: int, rare: bool) -> str:
    def scattered() -> Grid:
        share = 0.04 if size > 30 else 0.12
        lab = scatter(rng, size + 2 * rare, size, {"#": share, ".": 1 - share})
        start = lab.cell(
            (rng.randint(size // 3, 2 * size // 3), rng.randint(size // 2, size * 3 // 4))
        )
        return lab.painted({"^": [start], ".": [start - lab.stride]})

    def winding() -> Grid:
        return _lengthened(rng, retry(scattered, lambda lab: not _turns_back(list(patrol(lab)))))

    return lines(retry(winding, lambda lab: size > 30 or part2(lab)).rows())


def _lengthened(rng: Random, lab: Grid) -> Grid:
    route = list(dict.fromkeys(at for at, _ in patrol(lab)))
    for _ in range(3 * lab.height):
        if len(route) < 3 or len(route) > 0.28 * len(lab):
            break
        other = lab.painted({"#": [rng.choice(route[2:][-lab.height :])]})
        with suppress(NoAnswer):
            poses = list(patrol(other))
            longer = list(dict.fromkeys(at for at, _ in poses))
            if len(longer) > len(route) and not _turns_back(poses):
                lab, route = other, longer
    return lab


def _turns_back(poses: list[Pose]) -> bool:
    return any(one[0] == other[0] for one, other in zip(poses, poses[2:]))


def rarity(lab: Grid) -> str | None:
    if lab.width != lab.height:
        return "a lab that is not square"
    if lab[lab.find("^") - lab.stride] != ".":
        return "a guard who cannot start with a step"
    with suppress(NoAnswer):
        if _turns_back(list(patrol(lab))):
            return "a corner where the guard turns twice, before any obstruction is added"
    return None
