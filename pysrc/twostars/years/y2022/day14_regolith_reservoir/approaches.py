from twostars.progress import report
from twostars.spec import Approach

from .solution import Wall, cave_of, grains, part2


def from_the_source(walls: list[Wall]) -> int:
    (rock, floor), count = cave_of(walls), 0
    work = part2(walls)  # only for the progress bar
    filled = [*rock, -1]
    while not filled[0] >> floor & 1:
        x, y = floor, 0
        while True:
            for way in (x, x - 1, x + 1):
                if not filled[y + 1] >> way & 1:
                    x, y = way, y + 1
                    break
            else:
                break
        filled[y] |= 1 << x
        count += 1
        if count % 50 == 0:
            report(count, work)
    return count


def along_the_path(walls: list[Wall]) -> int:
    return sum(1 for _ in grains(cave_of(walls), floored=True))


APPROACHES = (
    Approach(
        "from-the-source",
        "Drop every grain from the top",
        "O(grains × depth)",
        "Lets each grain fall the whole way, step by step.",
        part2=from_the_source,
    ),
    Approach(
        "along-the-path",
        "Start where the last grain left off",
        "O(grains)",
        "Keeps the last grain's path on a stack, since the next one shares all but its end.",
        part2=along_the_path,
    ),
)
