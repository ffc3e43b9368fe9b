"""Always 131 plots a side, since the usual solutions need part 2's walk to end on a garden's edge.

The border, the middle row and column and a diamond between their ends are free of rocks.
"""

from itertools import islice
from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter

from .meta import META
from .tiling import from_start, has_clear_border, kinds, rings

HALF = 65
SIDE = 2 * HALF + 1


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare:
        inner = scatter(rng, 9, 9, {".": 0.8, "#": 0.2})
        rows = inner.painted({"S": [rng.choice(inner.cells())]}).rows()
        return lines(["." * 11, *(f".{row}." for row in rows), "." * 11])
    lawn = Grid.filled(SIDE, SIDE)
    offsets = [offset for offset in range(1 - HALF, HALF) if offset]
    places = [
        lawn.cell((HALF + dx, HALF + dy))
        for dy in offsets
        for dx in offsets
        if abs(abs(dx) + abs(dy) - HALF) > 3
    ]
    garden = retry(
        lambda: lawn.painted({"#": rng.sample(places, size), "S": [lawn.cell((HALF, HALF))]}),
        lambda made: _fills_its_diamond(made) and _follows_a_parabola(made),
    )
    return lines(garden.rows())


def rarity(garden: Grid) -> str | None:
    middle = HALF, HALF
    if (garden.width, garden.height) != (SIDE, SIDE) or garden[garden.cell(middle)] != "S":
        return "a garden that is not 131 plots square with the start in its middle"
    rocks = list(map(garden.point, garden.cells("#")))
    if not has_clear_border(garden) or any(HALF in rock for rock in rocks):
        return "a rock on the border, or in the start's row or column"
    if any(abs(rock.distance(middle) - HALF) < 2 for rock in rocks):
        return "a rock on the diamond between the middles of the sides"
    if not _follows_a_parabola(garden):
        return "detours so long that the counts at the gardens' edges follow no parabola"
    if not _fills_its_diamond(garden):
        return "a plot just inside the diamond of part 2 that a detour puts out of reach"
    return None


def _fills_its_diamond(garden: Grid) -> bool:
    """Whether the outermost gardens, entered at a corner or a side, fill as if without detours."""
    lawn, end, plots = Grid.filled(SIDE, SIDE), SIDE - 1, sum(from_start(garden))
    entries = [(x, y, left) for x in (0, end) for y in (0, end) for left in (HALF - 1, HALF + end)]
    entries += [(x, y, end) for x, y in ((0, HALF), (end, HALF), (HALF, 0), (HALF, end))]
    for x, y, left in entries:
        reached, straight = (
            sum(islice(rings(each, {0: 1 << y * garden.stride + x}), left % 2, left + 1, 2))
            for each in (garden, lawn)
        )
        if reached != straight & plots:
            return False
    return True


def _follows_a_parabola(garden: Grid) -> bool:
    steps: int = META.defaults(2)["steps"]
    gardens = list(kinds(garden))
    a, b, c, answer = (
        sum(kind.reached(walk, SIDE) for kind in gardens)
        for walk in (HALF, HALF + SIDE, HALF + 2 * SIDE, steps)
    )
    n = steps // SIDE
    return answer == a + n * (b - a) + n * (n - 1) // 2 * (c - 2 * b + a)
