from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import summits


@mistake(part=1)
def one_memory_for_all_trailheads(land: Grid) -> int:
    """You get this if what has been visited is kept from one trailhead to the next. A summit
    scores for each trailhead that reaches it."""
    return len({summit for reached in summits(land) for summit in reached})
