from collections.abc import Iterator

from twostars.lib.search import breadth_first, first
from twostars.spec import Approach

from .donut import Donut
from .solution import NO_WAY, Place, deepest, flattened, nested


def every_tile(donut: Donut) -> int:
    area, start, goal, portals = donut
    floor = deepest(donut)

    def onward(place: Place) -> Iterator[Place]:
        at, level = place
        yield from ((at + step, level) for step in area.sides if area[at + step] == ".")
        if at in portals and 0 <= level + portals[at].descent <= floor:
            yield portals[at].exit, level + portals[at].descent

    steps = breadth_first([(start, 0)], onward, area.count(".") * len(portals))
    return first(steps, lambda place: place == (goal, 0), NO_WAY).cost


APPROACHES = (
    Approach(
        "every-tile",
        "Search tile by tile",
        "O(cells × levels)",
        "A breadth-first search that walks the same corridors again on every level.",
        lambda donut: every_tile(flattened(donut)),
        lambda donut: every_tile(nested(donut)),
    ),
)
