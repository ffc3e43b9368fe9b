from math import lcm, prod

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.spec import mistake

from .solution import NO_PICTURE, Robot, axes, tiles


@mistake(part=1)
def middle_lines_counted(robots: list[Robot], *, width: int, height: int, seconds: int) -> int:
    """You get this if robots on the middle row or column are counted in a quadrant."""
    places = tiles(*axes(robots, width, height), seconds)
    halves = [(x < width // 2, y < height // 2) for x, y in places]
    return prod(halves.count((left, top)) for left in (False, True) for top in (False, True))


@mistake(part=2)
def first_without_overlap(robots: list[Robot], *, width: int, height: int) -> int:
    """You get this if you stop when no two robots share a tile. That can happen by chance too."""
    for second in tracked(range(lcm(width, height))):
        taken = set()
        for x, y, dx, dy in robots:
            tile = (x + dx * second) % width, (y + dy * second) % height
            if tile in taken:
                break
            taken.add(tile)
        else:
            return second
    raise NoAnswer(NO_PICTURE)
