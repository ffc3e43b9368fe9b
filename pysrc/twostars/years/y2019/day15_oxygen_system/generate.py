"""A droid in a dead end in the middle of a maze without loops, and the oxygen in a far one."""

from random import Random

from twostars.lib.grids import Cell, Grid
from twostars.lib.points import ORIGIN
from twostars.lib.search import breadth_first
from twostars.making import maze, retry

from ..intcode.assembler import assemble
from ..intcode.reading import Program, written
from .solution import mapped, oxygen

DROID = """
    next: read [1033]; if [1033] < 1 goto stop; if 4 < [1033] goto stop
    move = [1033]; step = steps[move]; goal = [place] + step
    found = squares[goal]; write found; unless found goto next
    [place] = goal; goto next
    stop: halt
    place: data start
    at 1034
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    def ends(area: Grid, at: Cell) -> bool:
        return rare or len(area.around(at, but="#")) == 1

    middle = (size | 1, size | 1) if size > 2 else (1, 1)
    area = retry(
        lambda: maze(rng, size, size, loops=0.1 * rare), lambda made: ends(made, made.cell(middle))
    )
    start = area.cell(middle)
    reached = [step.state for step in breadth_first([start], lambda at: area.around(at, but="#"))]
    far = reached[len(reached) // 2 :]
    goal = rng.choice([at for at in far if at % 2 == start % 2 and ends(area, at)])
    squares = [2 if at == goal else int(mark == ".") for at, mark in enumerate(area)]
    steps = [0, -area.stride, area.stride, -1, 1]
    return written(assemble(DROID, start=start, steps=steps, squares=squares))


def rarity(program: Program) -> str | None:
    area = mapped(program)
    squares = {at for at, found in area.items() if found}
    links = sum(near in squares for at in squares for near in at.around([(1, 0), (0, 1)]))
    if links >= len(squares):
        return "a maze with a loop"
    if any(len(squares.intersection(at.around())) > 1 for at in (ORIGIN, oxygen(area))):
        return "a start or an oxygen system that is not in a dead end"
    return None
