"""The points arriving one by one, in a flat projection, and the count of constellations."""

from collections import defaultdict

from twostars.frames import XY, Dots, Frame, Line, Panel, Tone, Trace, path, series
from twostars.lib.groups import Groups
from twostars.progress import tracked
from twostars.words import plural

from .solution import Point, moves, packed

ONE_BY_ONE, LEAPS = 12, 100
MOST_POINTS, MOST_LINKS = 1_500, 120  # drawn in one tone
TONES: tuple[Tone, ...] = ("gold", "blue", "green", "violet")


def trace(points: list[Point], part: int, *, max_distance: int) -> Trace:
    places, base = packed(points, max_distance)
    around = [0, *(sign * move for move in moves(max_distance, base) for sign in (1, -1))]
    flat, groups, counts = flattened(points), Groups(len(points)), [(0, 0)]
    xs, ys = zip(*flat)
    bounds = (min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1)
    arrived: dict[int, int] = {}
    links: list[tuple[int, int]] = []

    def picture(focus: int, label: str, *marks: Dots) -> list[Panel]:
        members: dict[int, list[XY]] = defaultdict(list)
        for member in arrived.values():
            members[groups.leader(member)].append(flat[member])
        own = groups.leader(focus)
        others = sorted(members.keys() - {own}, key=groups.size, reverse=True)
        lit = dict(zip([own, *(leader for leader in others if groups.size(leader) > 1)], TONES))
        rest = [at for leader in others if leader not in lit for at in members[leader]]
        dots, lines = [Dots(rest[:MOST_POINTS], "dim", "the rest")], []
        for leader, tone in reversed(lit.items()):
            name = label if leader == own else plural(groups.size(leader), "point")
            dots.append(Dots(members[leader][:MOST_POINTS], tone, name))
            within = [link for link in links if groups.leader(link[0]) == leader]
            lines += [Line([flat[a], flat[b]], tone) for a, b in within[-MOST_LINKS:]]
        title = "Four dimensions, seen at a slant"
        return [
            path(title, lines, [*dots, *marks], bounds=bounds, ruled=False),
            series("The count", [Line(counts[:], "blue")], axes=("points", "constellations")),
        ]

    for new, place in enumerate(tracked(places)):
        near = [arrived[place + move] for move in around if place + move in arrived]
        joined = [(new, old) for old in near if groups.join(new, old)]
        links += joined
        arrived[place] = new
        if new < ONE_BY_ONE or new % (1 + len(points) // LEAPS) == 0 or new + 1 == len(points):
            counts.append((new + 1, count := new + 1 - len(links)))
            did = {0: "began a constellation", 1: "joined a constellation"}
            what = did.get(len(joined), f"tied {len(joined)} constellations into one")
            caption = f"Point {new + 1:,}, at {points[new]}, {what}: {count:,} in all."
            mark = Dots([flat[new]], "hot", "the new point")
            yield Frame(caption, picture(new, "its constellation", mark))
    largest = max(range(len(points)), key=groups.size)
    caption = (
        f"The sky holds {plural(groups.count, 'constellation')}. "
        f"The largest has {plural(groups.size(largest), 'point')}."
    )
    yield Frame(caption, picture(largest, "the largest"), groups.count)


def flattened(points: list[Point]) -> list[XY]:
    """Each axis points another way in the plane. Vast coordinates are scaled down."""
    unit = 1 + max(abs(value) for point in points for value in point) // 10**6
    scaled = ([value / unit for value in point] for point in points)
    return [
        (round(1.6 * x + 0.37 * z - 0.21 * t, 1), round(y + 0.17 * z + 0.29 * t, 1))
        for x, y, z, t in scaled
    ]
