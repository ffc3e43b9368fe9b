from twostars.spec import mistake

from .approaches import sightings
from .assembly import Tiles, turned
from .monsters import SHAPE
from .solution import pictures


@mistake(part=2)
def no_monster_found(tiles: Tiles) -> int:
    """You get this if you find no monster at all. The whole picture may need turning over."""
    return "".join(next(pictures(tiles))).count("#")


@mistake(part=2)
def search_ends_early(tiles: Tiles) -> int:
    """You get this if monsters that touch the last row or the last column are missed."""
    picture = next(pictures(tiles))
    cropped = ([row[:-1] for row in turned(picture, turn)[:-1]] for turn in range(8))
    monsters = max(len(list(sightings(rows))) for rows in cropped)
    return "".join(picture).count("#") - monsters * len(SHAPE)
