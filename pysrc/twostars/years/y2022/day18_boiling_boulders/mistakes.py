from twostars.spec import mistake

from .solution import Cube, boxed, part1, part2


@mistake(part=2)
def only_single_pockets(cubes: list[Cube]) -> int:
    """You get this if air counts as trapped only where lava is on all six of its sides."""
    box = boxed(cubes)
    trapped = box.air
    for moved in box.shifts(box.lava):
        trapped &= moved
    return part1(cubes) - 6 * trapped.bit_count()


@mistake(part=2)
def no_room_below_zero(cubes: list[Cube]) -> int:
    """You get this if the steam never goes below 0, and so misses faces that lie on that side."""
    return part2(cubes) - sum(cube.count(0) for cube in cubes)
