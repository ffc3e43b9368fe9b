from twostars.lib.grids import Grid
from twostars.progress import report
from twostars.spec import Approach

from .meta import PLOTS


def search(garden: Grid, steps: int, endless: bool) -> int:
    rows, width, height = garden.rows(), garden.width, garden.height
    before: set[tuple[int, int]] = set()
    ring: set[tuple[int, int]] = {garden.point(garden.find("S"))}
    totals = [1, 0]  # of the plots at even and odd distances
    for step in range(1, steps + 1):
        beside = {n for x, y in ring for n in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}
        plots = {(x, y) for x, y in beside - before if rows[y % height][x % width] != "#"}
        before, ring = ring, plots if endless else set(filter(garden.holds, plots))
        if not ring:
            return totals[steps % 2] if step > 1 else 0
        totals[step % 2] += len(ring)
        if sum(totals) > PLOTS.most:
            raise PLOTS.error()
        report(step**2, steps**2)
    return totals[steps % 2]


APPROACHES = (
    Approach(
        "plot-by-plot",
        "Search plot by plot",
        "O(steps²)",
        "Visits every plot within reach, nearest first. A real part 2 has some 10^15 of them.",
        lambda garden, *, steps: search(garden, steps, endless=False),
        lambda garden, *, steps: search(garden, steps, endless=True),
    ),
)
