from twostars.lib.grids import Grid
from twostars.spec import Answer, mistake

from .solution import part1, tiled


@mistake(part=1)
def start_counted(cave: Grid) -> int:
    """You get this if the risk of the top left corner is counted. It is never entered."""
    return part1(cave) + int(cave.rows()[0][0])


@mistake(part=1)
def never_turns_back(cave: Grid) -> int:
    """You get this if the path may go only right and down. It may also go up and left."""
    above = [0] + [9 * len(cave)] * (cave.width - 1)
    for row in cave.rows():
        total = above[0]
        for x, risk in enumerate(map(int, row)):
            total = above[x] = min(total, above[x]) + risk
    return above[-1] - int(cave.rows()[0][0])


@mistake(part=2)
def never_turns_back_in_the_whole_cave(cave: Grid, *, tiles: int) -> Answer:
    """You get this if the path may go only right and down. It may also go up and left."""
    return never_turns_back.function(tiled(cave, tiles))
