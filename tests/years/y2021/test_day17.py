from itertools import product

import pytest

from tests.support import Trial
from twostars.errors import NoAnswer
from twostars.years.y2021.day17_trick_shot.solution import Target, part1, part2

TRIAL = Trial(sizes=(4, 5, 7, 12))


def fired(left, right, bottom, top):
    """The height of each shot that hits, with generous bounds in place of reasoned ones."""
    for dx, dy in product(range(-8, 9), range(-8, 20)):
        x, y, places = 0, 0, []
        for _ in range(45):
            x, y, dx, dy = x + dx, y + dy, dx - (dx > 0) + (dx < 0), dy - 1
            places.append((x, y))
        if any(left <= x <= right and bottom <= y <= top for x, y in places):
            yield max(0, *(y for _, y in places))


@pytest.mark.parametrize("across", [(-5, -4), (-2, 3), (0, 0), (4, 5), (5, 7)])
@pytest.mark.parametrize("up", [(-7, -3), (-1, -1), (-2, 2), (0, 0), (3, 6)])
def test_a_target_on_any_side(across, up):
    heights, target = list(fired(*across, *up)), Target(*across, *up)
    if max(heights) == sum(range(20)):  # even the fastest shot tried comes down on it
        with pytest.raises(NoAnswer):
            part1(target)
    else:
        assert (part1(target), part2(target)) == (max(heights), len(heights))
