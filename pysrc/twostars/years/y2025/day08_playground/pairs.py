"""The pairs of boxes in order of distance, without looking at those that are far apart."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import dist

from twostars.progress import report

from .meta import FAR, PAIRS

Box = tuple[int, ...]
Pair = tuple[int, int, int]  # the distance squared, and the two boxes' places in the list


def squared(one: Box, other: Box) -> int:
    x, y, z = one[0] - other[0], one[1] - other[1], one[2] - other[2]
    return x * x + y * y + z * z


def closest_first(boxes: list[Box]) -> Iterator[Pair]:
    """Pairs at the same distance come in the order of the list."""
    FAR.check(max(abs(coordinate) for box in boxes for coordinate in box))
    side = max(max(axis) - min(axis) for axis in zip(*boxes))
    covered, reach = 0, 1 + int(0.85 * side / len(boxes) ** (1 / 3))  # about a pair to a box
    while covered < 2 * side:
        yield from sorted(pair for pair in within(boxes, reach) if pair[0] > covered**2)
        report(reach, 4 * side + 1)
        covered, reach = reach, reach * 3 // 2 + 1


def within(boxes: list[Box], reach: int) -> list[Pair]:
    """Two boxes at most `reach` apart lie in one cube of that side, or in two that touch."""
    row = 2 * FAR.most + 3  # so that a cube is one number, and a step to another is too
    steps = [(x * row + y) * row + z for x, y, z in product((-1, 0, 1), repeat=3)][14:]
    cubes: dict[int, list[tuple[int, Box]]] = defaultdict(list)
    for index, box in enumerate(boxes):
        cubes[(box[0] // reach * row + box[1] // reach) * row + box[2] // reach] += [(index, box)]
    pairs: list[Pair] = []
    roughly, exactly = reach + 1, reach**2
    for cube, inside in cubes.items():
        near = [entry for step in steps if cube + step in cubes for entry in cubes[cube + step]]
        for one, box in inside:
            pairs += [
                (square, one, other) if one < other else (square, other, one)
                for other, second in near
                if dist(box, second) <= roughly and (square := squared(box, second)) <= exactly
            ]
            near.append((one, box))
            if len(pairs) > PAIRS.most:
                raise PAIRS.error()
    return pairs
