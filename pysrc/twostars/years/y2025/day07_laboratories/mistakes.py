from twostars.lib.grids import Grid
from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import descent


@mistake(part=1)
def every_splitter(manifold: Grid) -> int:
    """You get this if every splitter is counted. No beam reaches some of them."""
    return manifold.count("^")


@mistake(part=2)
def merged_beams_count_once(manifold: Grid) -> int:
    """You get this if beams that merge become one timeline. Each way there is its own."""
    return len(last(descent(manifold)).timelines)


@mistake(part=2)
def count_overwritten(manifold: Grid) -> int:
    """You get this if a split sets the counts beside it, losing the timelines already there."""
    timelines = {manifold.point(manifold.find("S")).x: 1}
    for splitter in manifold.cells("^"):
        if (x := manifold.point(splitter).x) in timelines:
            timelines[x - 1] = timelines[x + 1] = timelines.pop(x)
    return sum(timelines.values())
