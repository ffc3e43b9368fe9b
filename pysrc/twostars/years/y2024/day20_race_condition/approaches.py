from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first, costs
from twostars.progress import listening, tracked
from twostars.spec import Approach

from .timing import NO_WAY


def every_pair(track: Grid, *, saving: int, cheat: int) -> int:
    with listening(None):  # the searches are a tiny share of the work
        from_start, to_end = (
            costs(breadth_first(track.cells(mark), lambda at: track.around(at, but="#")))
            for mark in "SE"
        )
    if track.index("E") not in from_start:
        raise NoAnswer(NO_WAY)
    allowed = from_start[track.index("E")] - saving
    ends = [(*track.point(cell), time) for cell, time in to_end.items()]
    count = 0
    for cell, before in tracked(from_start.items()):
        x, y = track.point(cell)
        for u, v, after in ends:
            length = abs(u - x) + abs(v - y)
            count += length <= cheat and before + length + after <= allowed
    return count


APPROACHES = (
    Approach(
        "every-pair",
        "Try every pair of cells",
        "O(track²)",
        "Measures the distance between every two cells of the track, however far apart.",
        every_pair,
        every_pair,
    ),
)
