from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import energised, entries, part1


@mistake(part=1)
def first_tile_skipped(floor: Grid) -> int:
    """You get this if the beam leaves the top left tile without being turned by what is on it."""
    return part1(floor.painted({".": [floor.cell((0, 0))]}))


@mistake(part=1)
def mirrors_swapped(floor: Grid) -> int:
    """You get this if each mirror turns the beam as the other should. Rows count downwards."""
    return part1(floor.with_cells(floor.translate(str.maketrans("/\\", "\\/"))))


@mistake(part=2)
def two_edges_only(floor: Grid) -> int:
    """You get this if no beam gets in from the right or from below."""
    return max(energised(floor, entries(floor)[: floor.width + floor.height]))
