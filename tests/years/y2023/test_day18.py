from itertools import accumulate, pairwise

from tests.support import Trial


def by_rays(moves):
    """Each block of like squares is on the trench, or has an odd number of walls to its west."""
    loop = list(accumulate(moves, initial=moves[0] * 0))
    sides = [sorted(side) for side in pairwise(loop)]
    xs, ys = (sorted({at + more for at in axis for more in (0, 1)}) for axis in zip(*loop))
    return sum(
        (right - x) * (below - y)
        for x, right in pairwise(xs)
        for y, below in pairwise(ys)
        if any(a.x <= x <= b.x and a.y <= y <= b.y for a, b in sides)
        or sum(a.x < x and a.y <= y < b.y for a, b in sides) % 2
    )


TRIAL = Trial(lambda plan: by_rays(plan.written), lambda plan: by_rays(plan.coded))
