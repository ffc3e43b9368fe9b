"""Regions of space with faces like an octahedron's, and the whole-number points in them.

A point is measured along four diagonals: x+y+z, x−y−z, y−x−z and z−x−y. Four numbers belong to a
point exactly when they add up to 0 and are all odd or all even. The largest of their sizes is the
point's Manhattan distance from the origin.

A region is eight limits: the greatest value along each diagonal, then along each one's opposite.
"""

from collections.abc import Iterator

Region = tuple[int, ...]
SIDES = range(8)


def opposite(side: int) -> int:
    return side ^ 4


def tightened(region: Region) -> Region | None:
    """The same points within limits that each touch one of them, or None if there are none."""
    lattices = list(_lattices(region))
    return tuple(map(max, *lattices)) if len(lattices) == 2 else lattices[0] if lattices else None


def distance(region: Region) -> int:
    """From the origin to the region's nearest point, which must exist."""
    return min(max(limits[0] & 1, -min(limits)) for limits in _lattices(region))


def cut(region: Region, side: int, limit: int) -> Iterator[Region]:
    """The points up to a new limit on one side, and those beyond it."""
    for changed, value in ((side, limit), (opposite(side), -limit - 1)):
        if half := tightened((*region[:changed], value, *region[changed + 1 :])):
            yield half


def _lattices(region: Region) -> Iterator[Region]:
    """Tight limits for the even points and for the odd points, where there are any."""
    for odd in (0, 1):
        a, b, c, d, e, f, g, h = [limit - (limit + odd & 1) for limit in region]
        up, down = a + b + c + d, e + f + g + h
        if min(up, down, a + e, b + f, c + g, d + h) >= 0:
            yield (
                *(min(a, down - e), min(b, down - f), min(c, down - g), min(d, down - h)),
                *(min(e, up - a), min(f, up - b), min(g, up - c), min(h, up - d)),
            )
