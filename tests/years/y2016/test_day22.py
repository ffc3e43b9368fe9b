from itertools import permutations
from random import Random

import pytest

from tests.support import Trial
from twostars.errors import NoAnswer
from twostars.lib.points import Point
from twostars.years.y2016.day22_grid_computing.nodes import Node
from twostars.years.y2016.day22_grid_computing.solution import part2


def viable(cluster):
    return sum(0 < a.used <= b.size - b.used for a, b in permutations(cluster.values(), 2))


def moves(cluster):
    """By the rules, on whole grids. None if the goal cannot be fetched."""
    at = list(cluster)
    links = [(i, j) for i, j in permutations(range(len(at)), 2) if at[i].distance(at[j]) == 1]
    layer = {(tuple(node.used for node in cluster.values()), at.index((max(at).x, 0)))}
    seen, count = set(layer), 0
    while layer and all(at[goal] != (0, 0) for _, goal in layer):
        layer = {
            (
                tuple(0 if k == i else n + used[i] * (k == j) for k, n in enumerate(used)),
                j if goal == i else goal,
            )
            for used, goal in layer
            for i, j in links
            if used[i] and used[i] + used[j] <= cluster[at[j]].size
        } - seen
        seen |= layer
        count += 1
    return count if layer else None


def with_equal_tiles(cluster):
    return moves(
        {at: Node(90, 70 * bool(n.used)) if n.size < 99 else n for at, n in cluster.items()}
    )


TRIAL = Trial(viable, with_equal_tiles, sizes=[4, 5])


def test_small_grids_of_every_kind_agree_with_the_rules():
    rng = Random(22)
    for _ in range(300):
        sliding = rng.random() < 0.6
        width, height = (rng.randint(2, 4), rng.randint(1, 4)) if sliding else (3, 2)
        kinds = [Node(9, 6)] * 6 + [Node(50, 48)]
        kinds += [] if sliding else [Node(9, 3), Node(12, 10), Node(5, 5), Node(50, 40)]
        cluster = {Point(x, y): rng.choice(kinds) for x in range(width) for y in range(height)}
        cluster[rng.choice([at for at in cluster if at != (width - 1, 0)])] = Node(9, 0)
        if (expected := moves(cluster)) is None:
            with pytest.raises(NoAnswer):
                part2(cluster)
        else:
            assert part2(cluster) == expected, cluster
