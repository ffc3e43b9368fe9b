"""A winding loop amid stray pipes. S lies off the edge, and only its own two pipes lead to it."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, outline, retry, scatter

from .solution import BENDS, PIPES, enclosed, main_loop

SHAPES = {frozenset(sides): pipe for pipe, sides in PIPES.items()}


def generate(rng: Random, size: int, rare: bool) -> str:
    field = retry(lambda: _field(rng, size, rare), lambda made: enclosed(made, main_loop(made)))
    return lines(field.rows())


def rarity(field: Grid) -> str | None:
    start = field.find("S")
    if len(field.around(start)) < 4:
        return "a start on the edge"
    if sum((field[start + step], side) in BENDS for side, step in enumerate(field.sides)) != 2:
        return "a stray pipe that leads to the start"
    return None if field.width == field.height else "a field that is not square"


def _field(rng: Random, size: int, rare: bool) -> Grid:
    field = scatter(rng, size, size, dict.fromkeys(PIPES, 1.0) | {".": 0.7})
    loop = [field.cell(point) for point in outline(rng, size - 1, size - 1)]
    marks: dict[str, list[int]] = {mark: [] for mark in [".", *PIPES]}
    for before, at, after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]]):
        marks[SHAPES[frozenset(field.sides.index(end - at) for end in (before, after))]].append(at)
    start = rng.choice([at for at in loop if rare or len(field.around(at)) == 4])
    marks["."] = [] if rare else field.around(start)
    return field.painted(marks | {"S": [start]})
