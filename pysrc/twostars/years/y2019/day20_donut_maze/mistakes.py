from twostars.spec import mistake

from .donut import Donut
from .solution import flattened, nested, way_out


@mistake(part=1)
def portals_for_free(donut: Donut) -> int:
    """You get this if going through a portal takes no step. It takes one."""
    return way_out(flattened(donut), toll=0).cost


@mistake(part=1)
def steps_onto_labels(donut: Donut) -> int:
    """You get this if a portal takes two steps, as when its letter is walked on. It takes one."""
    return way_out(flattened(donut), toll=2).cost


@mistake(part=2)
def portals_for_free_on_all_levels(donut: Donut) -> int:
    """You get this if going through a portal takes no step. It takes one."""
    return way_out(nested(donut), toll=0).cost
