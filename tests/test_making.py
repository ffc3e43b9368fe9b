from random import Random

import pytest

from twostars import TooLarge, making
from twostars.lib.search import breadth_first, costs

seeds = pytest.mark.parametrize("seed", range(10))


def reached(grid):
    return len(costs(breadth_first([grid.find(".")], lambda at: grid.around(at, but="#"))))


@seeds
def test_mazes_and_caves_are_one_open_space(seed):
    maze, cave = making.maze(Random(seed), 5, 4), making.cave(Random(seed), 12, 9, 0.4)
    assert reached(maze) == maze.count(".") == 2 * 5 * 4 - 1
    assert making.maze(Random(seed), 5, 4, loops=1).count(".") == 20 + 4 * 4 + 5 * 3
    assert reached(cave) == cave.count(".") and set(cave.rows()[0] + cave.columns()[-1]) == {"#"}


@seeds
def test_an_outline_is_one_loop_that_never_meets_itself(seed):
    loop = making.outline(Random(seed), 1 + seed, 8)
    assert len(set(loop)) == len(loop) >= 4
    assert all(a.distance(b) == 1 for a, b in zip(loop, loop[1:] + loop))


@seeds
def test_graphs_reach_every_node(seed):
    edges, onward = making.connected(Random(seed), 9, 4), making.acyclic(Random(seed), 9, 2, 3)
    assert len(costs(breadth_first([0], lambda a: [b for s, b in edges if s == a]))) == 9
    assert len(costs(breadth_first([0], onward.__getitem__))) == 9
    assert all(min(targets) > node for node, targets in enumerate(onward[:-1]))


def test_names_numbers_and_retries():
    names = making.names(Random(0), 7, 1, "ab", but={"aaa"})
    assert len(set(names)) == 7 and "aaa" not in names
    assert sum(parts := making.partition(Random(0), 9, 4)) == 9 and min(parts) > 0
    assert making.retry(iter(range(9)).__next__, lambda n: n > 3) == 4
    with pytest.raises(TooLarge):
        making.retry(lambda: 0, bool)
