"""Christmas Tree Farm: two bounds settle most regions, and a search packs the rest."""

from operator import mul
from typing import Literal, NamedTuple

from twostars.lib.grids import Grid
from twostars.progress import share
from twostars.text import Text

from .packing import Region, packed

Bound = Literal["too full", "roomy", "open"]


class Farm(NamedTuple):
    shapes: list[Grid]
    regions: list[Region]


def parse(text: Text) -> Farm:
    shapes: list[Grid] = []
    while not shapes or (text.lines and text.lines[0].endswith(":")):
        text.line(0, f"{len(shapes)}:")
        drawing, rest = text[1:].split("[#.]", "a row of the shape, in # and .")
        shapes.append(drawing.grid("#."))
        if "#" not in shapes[-1]:
            raise drawing.expected(0, "a shape with at least one #")
        if not rest.lines:
            raise drawing.error(len(drawing) - 1, "No regions follow. Was the paste cut off?")
        text = rest
    regions = text.each("{width:natural}x{length:natural}: {counts:naturals}", Region)
    what = f"a count for each of the {len(shapes)} shapes"
    text.check(regions, lambda region: len(region.counts) == len(shapes), what)
    return Farm(shapes, regions)


def part1(farm: Farm) -> int:
    fitting = 0
    for index, (region, bound) in enumerate(zip(farm.regions, bounds(farm))):
        if bound == "open":
            with share(index / len(farm.regions), (index + 1) / len(farm.regions)):
                fitting += packed(farm.shapes, region) is not None
        else:
            fitting += bound == "roomy"
    return fitting


def bounds(farm: Farm) -> list[Bound]:
    """Presents cannot fit in fewer cells than they have, and do fit if each can have a box."""
    areas = [shape.count("#") for shape in farm.shapes]
    across, down = box(farm.shapes)

    def bound(width: int, length: int, counts: list[int]) -> Bound:
        if sum(map(mul, areas, counts)) > width * length:
            return "too full"
        return "roomy" if sum(counts) <= (width // across) * (length // down) else "open"

    return [bound(*region) for region in farm.regions]


def box(shapes: list[Grid]) -> tuple[int, int]:
    """The sides of a box that holds any of the shapes."""
    return max(shape.width for shape in shapes), max(shape.height for shape in shapes)
