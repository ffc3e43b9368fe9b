"""The walls of a maze fall first, those near its way out early; then bytes that cut that way."""

from random import Random

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.lib.search import breadth_first, costs
from twostars.making import lines, maze

from .meta import META
from .solution import cutting, ends, way_out, written

SIDE, FALLEN = META.defaults(1).values()


def generate(rng: Random, size: int, rare: bool) -> str:
    walled = maze(rng, SIDE // 2 + 1, SIDE // 2 + 1)
    memory = Grid(row[1:-1] for row in walled.rows()[1:-1])
    away = costs(breadth_first(way_out(memory).route(), memory.around))
    walls = sorted(memory.cells("#"), key=lambda cell: away[cell] * rng.random())
    early = walls[: max(FALLEN, size - 1_000)]
    taken = {*early, *ends(memory)}
    free = [cell for cell in memory.cells() if cell not in taken]
    rng.shuffle(free)
    diagonal = rng.randint(3, 2 * SIDE - 5)
    late = sorted(free, key=lambda cell: sum(memory.point(cell)) != diagonal)[: size - len(early)]
    rng.shuffle(late)
    if rare:
        late.insert(0, rng.choice([*ends(memory), early[0]]))
    return lines(written(memory.point(cell)) for cell in early + late)


def rarity(falling: list[Point]) -> str | None:
    if len(set(falling)) < len(falling):
        return "a byte that falls twice"
    if {(0, 0), (SIDE - 1, SIDE - 1)} & set(falling):
        return "a byte on the start or the exit"
    try:
        early = cutting(falling, SIDE) < FALLEN
    except NoAnswer:
        return "no byte that cuts off the exit"
    return f"a way that is cut within the first {FALLEN:,} bytes" if early else None
