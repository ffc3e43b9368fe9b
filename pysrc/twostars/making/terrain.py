"""Random maps, with # for walls and . for open ground."""

from collections.abc import Mapping
from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import EIGHT, SIDES, Point
from twostars.lib.search import breadth_first, costs


def scatter(rng: Random, width: int, height: int, weights: Mapping[str, float]) -> Grid:
    """Each cell drawn on its own."""
    return Grid(rng.choices([*weights], [*weights.values()], k=width) for _ in range(height))


def maze(rng: Random, across: int, down: int, loops: float = 0) -> Grid:
    """Rooms at odd coordinates, with one way between any two; `loops` of the walls left then go."""
    walls = Grid.filled(2 * across + 1, 2 * down + 1, "#")
    rooms = {walls.cell((2 * x + 1, 2 * y + 1)) for x in range(across) for y in range(down)}
    path = [walls.cell((1, 1))]
    dug = set(path)
    while path:
        at = path[-1]
        if ways := [s for s in walls.sides if at + 2 * s in rooms and at + 2 * s not in dug]:
            step = rng.choice(ways)
            dug |= {at + step, at + 2 * step}
            path.append(at + 2 * step)
        else:
            path.pop()
    doors = [at + s for at in sorted(rooms) for s in (1, walls.stride) if at + 2 * s in rooms]
    return walls.painted({".": [*dug, *(door for door in doors if rng.random() < loops)]})


def cave(rng: Random, width: int, height: int, rock: float = 0.3) -> Grid:
    """One open space round the middle, with scattered rock and a wall all round. At least 3 × 3."""
    inner = scatter(rng, width - 2, height - 2, {"#": rock, ".": 1 - rock})
    rough = Grid(["#" * width, *(f"#{row}#" for row in inner.rows()), "#" * width])
    middle = rough.cell((width // 2, height // 2))
    reached = costs(breadth_first([middle], lambda at: rough.around(at, but="#")))
    return Grid.filled(width, height, "#").painted({".": reached})


def outline(rng: Random, width: int, height: int, fill: float = 0.6) -> list[Point]:
    """A loop that never touches itself, step by step and clockwise, within (0, 0) to (w, h).

    It runs round a ragged patch of at most `fill` of the width × height squares.
    """
    patch = {Point(width // 2, height // 2)}
    beside = [near for square in patch for near in square.around()]
    while beside and len(patch) < fill * width * height:
        square = beside.pop(rng.randrange(max(0, len(beside) - 12), len(beside)))
        ring = [near in patch for near in square.around(EIGHT)]
        one_contact = sum(a != b for a, b in zip(ring, [*ring[1:], ring[0]])) == 2
        if one_contact and square not in patch and 0 <= square.x < width and 0 <= square.y < height:
            patch.add(square)
            beside += square.around()
    starts = Point(0, 0), Point(1, 0), Point(1, 1), Point(0, 1)  # of a square's sides, clockwise
    onward = {
        square + start: square + start + side.turned(1)
        for square in patch
        for start, side in zip(starts, SIDES)
        if square + side not in patch
    }
    loop = [min(onward)]
    while len(loop) < len(onward):
        loop.append(onward[loop[-1]])
    return loop
