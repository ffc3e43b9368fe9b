"""The hikes that the slopes allow, or the strands that the sweep joins into one."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.bitboard import indices
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .frontier import sweep
from .solution import downhill, longest
from .trails import Hike, trails

LEGEND: Legend = {
    "#": ("forest", "dim"),
    ".": ("path", "empty"),
    **dict.fromkeys("^>v<", ("slope", "solid")),
    "o": ("taken", "blue"),
    "+": ("this trail", "hot"),
    "*": ("the longest hike", "gold"),
}


def trace(forest: Grid, part: int) -> Trace:
    network = trails(forest)

    def cells(taken: int) -> Iterator[Cell]:
        return (cell for number in indices(taken) for cell in network[number].cells)

    def frame(caption: str, old: int = 0, new: int = 0, best: int = 0) -> Frame:
        marks = {"o": cells(old), "+": cells(new), "*": cells(best)}
        return Frame(caption, chart("The trails", forest, LEGEND, marks))

    junctions = len({end for trail in network for end in trail.ends})
    yield frame(f"The map is {plural(len(network), 'trail')} between {junctions} ends and forks.")
    hikes: list[Hike] = []
    if part == 1:
        for number, hike in enumerate(downhill(network), 1):
            hikes = [max([hike, *hikes])]
            caption = f"Hike {number:,} has {hike.steps:,} steps; the best has {hikes[0].steps:,}."
            yield partial(frame, caption, old=hike.taken)
    else:
        for number, (states, finished) in enumerate(sweep(network)):
            hikes += finished
            steps, taken = max([*states.values(), *finished], default=(0, 0))
            caption = (
                f"Trail {number + 1:,} is taken or left. The loose ends can now lie in "
                f"{plural(len(states), 'way')}; the longest choice has {plural(steps, 'step')}."
            )
            yield partial(frame, caption, old=taken, new=1 << number)
    best = longest(iter(hikes))
    closing = f"The longest hike has {plural(best.steps, 'step')}."
    yield frame(closing, best=best.taken)._replace(answer=best.steps)
