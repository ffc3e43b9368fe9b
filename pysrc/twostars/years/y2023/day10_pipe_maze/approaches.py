from itertools import pairwise

from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first, costs
from twostars.spec import Approach

from .solution import main_loop


def squeeze(field: Grid) -> int:
    """At twice the scale, and with a margin, there is room between pipes that do not join."""
    loop = [field.point(cell) for cell in main_loop(field)]
    wide = Grid.filled(2 * field.width + 1, 2 * field.height + 1)
    pipes = [wide.cell((2 * x + 1, 2 * y + 1)) for x, y in loop]
    joints = [(a + b) // 2 for a, b in pairwise([*pipes, pipes[0]])]
    wide = wide.painted({"#": pipes + joints})
    outside = costs(breadth_first([wide.find(".")], lambda at: wide.around(at, "#"), len(wide)))
    return sum(row[1::2].count(".") for row in wide.painted({"~": outside}).rows()[1::2])


def shoelace(field: Grid) -> int:
    loop = [field.point(cell) for cell in main_loop(field)]
    twice_the_area = abs(sum(x * v - y * u for (x, y), (u, v) in pairwise([*loop, loop[0]])))
    return (twice_the_area - len(loop)) // 2 + 1


APPROACHES = (
    Approach(
        "squeeze",
        "Flood at twice the scale",
        "O(cells)",
        "Doubles the map, so that water from outside can squeeze between the pipes.",
        part2=squeeze,
    ),
    Approach(
        "shoelace",
        "Shoelace and Pick's theorem",
        "O(loop)",
        "Gets the loop's area from its coordinates, and the tiles inside from the area.",
        part2=shoelace,
    ),
)
