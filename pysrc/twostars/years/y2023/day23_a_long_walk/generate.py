"""A lattice of junctions, with winding trails between them and slopes that lead right or down."""

from itertools import pairwise
from random import Random

from twostars.lib.grids import Cell, Grid
from twostars.making import lines

from .trails import OPEN


def generate(rng: Random, size: int, rare: bool) -> str:
    pitch = 4 * min(6, max(3, size))
    side = pitch * size - 3
    forest = Grid.filled(side, side, "#")
    east, south = 1, forest.stride
    marks = range(pitch // 2 - 1, side, pitch)
    lattice = [forest.cell((x, y)) for y in marks for x in marks]
    first, last = forest.cell((1, 1)), forest.cell((side - 2, side - 2))
    inset = marks[0] - 1
    legs = [(first, south, inset), (first + inset * south, east, inset)]
    legs += [(lattice[-1], east, inset - 2), (last - (inset - 2) * south, south, inset - 2)]
    legs += [(at, s, pitch) for at in lattice for s in (east, south) if at + s * pitch in lattice]
    links = [link for at, s, far in legs for link in pairwise(range(at, at + s * far + 1, 2 * s))]
    junctions = set(lattice) - {lattice[size - 1], lattice[-size]}
    fixed = [link for link in links if junctions.intersection(link)]
    loose = [link for link in links if link not in fixed]
    _wind(rng, forest, loose, {room for link in links for room in link})
    path = [cell for a, b in fixed + loose for cell in (a, (a + b) // 2, b)]
    slopes = {
        mark: [
            a + step for a, b in fixed if b - a == 2 * step and not (rare and rng.random() < 0.6)
        ]
        for mark, step in ((">", east), ("v", south))
    }
    return lines(forest.painted({".": [*path, first - south, last + south], **slopes}).rows())


def _wind(rng: Random, forest: Grid, links: list[tuple[Cell, Cell]], used: set[Cell]) -> None:
    """Again and again, push a link between two rooms sideways into the forest."""
    inside = range(1, forest.width, 2)
    free = {forest.cell((x, y)) for x in inside for y in inside} - used
    for _ in range(6 * len(free)):
        index = rng.randrange(len(links))
        a, b = links[index]
        aside = rng.choice([-2, 2]) * (forest.stride if abs(a - b) == 2 else 1)
        if a + aside in free and b + aside in free:
            free -= {a + aside, b + aside}
            links[index] = a + aside, b + aside
            links += [(a, a + aside), (b + aside, b)]


def rarity(forest: Grid) -> str | None:
    gaps = forest.cell((1, 0)), forest.cell((forest.width - 2, forest.height - 1))
    if forest.width != forest.height or gaps != (forest.find("."), forest.rfind(".")):
        return "a map that is not square, with gaps beside two opposite corners"
    if "<" in forest or "^" in forest:
        return "a slope that leads left or up"
    for cell in forest.cells(OPEN):
        beside = [forest[near] for near in forest.around(cell, but="#")]
        if len(beside) < 2 and cell not in gaps:
            return "a dead end"
        if len(beside) > 2 and "." in beside:
            return "a junction without a slope on every side"
    return None
