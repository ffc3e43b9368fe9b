from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.spec import mistake

from .runs import search
from .solution import part1


@mistake(part=1)
def first_block_counted(city: Grid, *, shortest: int, longest: int) -> int:
    """You get this if the block that the crucible starts on loses heat too."""
    return part1(city, shortest=shortest, longest=longest) + int(city[city.cell((0, 0))])


@mistake(part=1)
def one_block_too_far(city: Grid, *, shortest: int, longest: int) -> int:
    """You get this if the first block after a turn is not counted, so that runs get too long."""
    return part1(city, shortest=shortest, longest=longest + 1)


@mistake(part=2)
def stops_at_once(city: Grid, *, shortest: int, longest: int) -> int:
    """You get this if the last run may be short. The crucible needs its four blocks to stop."""
    with Memory() as memory:
        found, goal = search(memory, city, shortest, longest)
        losses = found.losses[:]
    best = losses[goal]
    for axis, step in enumerate((1, city.stride)):
        at, rest = goal // 2, 0
        for _ in range(min(shortest, (city.width, city.height)[axis]) - 1):
            rest += int(city[at])
            at -= step
            best = min(best, losses[2 * at + axis] + rest)
    return best
