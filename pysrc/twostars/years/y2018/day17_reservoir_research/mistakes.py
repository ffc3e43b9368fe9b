from twostars.spec import mistake

from .solution import Vein
from .streams import soaked


@mistake(part=1)
def counts_from_the_spring(veins: list[Vein], *, spring: int) -> int:
    """You get this if the water between the spring and the highest clay is counted too."""
    ground = soaked(veins, spring)
    return ground.wet.count(1) + ground.top - 1 if ground.top > 0 else ground.reached()


@mistake(part=1)
def cut_off_at_the_sides(veins: list[Vein], *, spring: int) -> int:
    """You get this if the streams that run down outside the outermost clay are left out."""
    ground = soaked(veins, spring)
    sides = (ground.wet[ground.width + x :: ground.width] for x in (0, ground.width - 1))
    return ground.reached() - sum(map(sum, sides))
