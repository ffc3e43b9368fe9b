"""A droid in the middle of a maze without loops, with the oxygen in a far room."""

from random import Random

from twostars.lib.search import breadth_first
from twostars.making import maze

from ..intcode.assembler import assemble
from ..intcode.reading import Program, written
from .solution import mapped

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
    area = maze(rng, size, size, loops=0.1 * rare)
    start = area.cell((size | 1, size | 1))
    reached = [step.state for step in breadth_first([start], lambda at: area.around(at, but="#"))]
    goal = rng.choice([at for at in reached[len(reached) // 2 :] if at % 2 == start % 2])
    squares = [2 if at == goal else int(mark == ".") for at, mark in enumerate(area)]
    steps = [0, -area.stride, area.stride, -1, 1]
    return written(assemble(DROID, start=start, steps=steps, squares=squares))


def rarity(program: Program) -> str | None:
    squares = {at for at, found in mapped(program).items() if found}
    links = sum(near in squares for at in squares for near in at.around([(1, 0), (0, 1)]))
    return "a maze with a loop" if links >= len(squares) else None
