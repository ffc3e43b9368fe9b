"""The points arriving one by one, in a flat projection, and the count of constellations."""

from functools import partial

from twostars.frames import Dots, Frame, Line, Panel, Tone, Trace, path, series
from twostars.progress import tracked
from twostars.words import plural

from .solution import Point, moves, packed

ONE_BY_ONE, LEAPS = 12, 100
MOST_SHOWN = 1_500  # points
MOST_LINKS = 120  # to a constellation
TONES: tuple[Tone, ...] = ("blue", "green", "violet")  # for the largest of the others

Flat = tuple[float, float]


class Sky:
    """The constellations so far. A constellation's points and links are kept under its leader."""

    def __init__(self, points: list[Point], max_distance: int):
        self.places, base = packed(points, max_distance)
        self.moves = [sign * move for move in moves(max_distance, base) for sign in (1, -1)]
        self.flat = dict(zip(self.places, _flattened(points)))
        xs, ys = zip(*self.flat.values())
        self.bounds = (min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1)
        self.leader: dict[int, int] = {}
        self.members: dict[int, list[int]] = {}
        self.links: dict[int, list[tuple[int, int]]] = {}
        self.counts = [(0, 0)]

    def add(self, place: int) -> int:
        """Add a point, and return how many constellations it reaches."""
        if place in self.leader:
            return 1
        near = {self.leader[place + m]: place + m for m in self.moves if place + m in self.leader}
        self.members[place], self.links[place] = [place], [(place, n) for n in near.values()]
        self.leader[place] = place
        largest = max([*near, place], key=lambda leader: len(self.members[leader]))
        for leader in [*near, place]:
            if leader != largest:
                self.leader |= dict.fromkeys(self.members[leader], largest)
                self.members[largest] += self.members.pop(leader)
                self.links[largest] += self.links.pop(leader)
        return len(near)

    def panels(self, place: int, label: str, newest: bool) -> list[Panel]:
        flat, own = self.flat, self.leader[place]
        others = sorted(self.members.keys() - {own}, key=lambda g: (-len(self.members[g]), g))
        large = [leader for leader in others[: len(TONES)] if len(self.members[leader]) > 1]
        rest = [flat[p] for leader in others[len(large) :] for p in self.members[leader]]
        dots, links = [Dots(rest[:MOST_SHOWN], "dim", "the rest")], []
        lit: list[tuple[int, Tone]] = [*zip(large, TONES), (own, "gold")]
        for leader, tone in lit:
            group = [flat[p] for p in self.members[leader][:MOST_SHOWN]]
            dots.append(
                Dots(
                    group,
                    tone,
                    label if leader == own else plural(len(self.members[leader]), "point"),
                )
            )
            links += [Line([flat[a], flat[b]], tone) for a, b in self.links[leader][-MOST_LINKS:]]
        dots += [Dots([flat[place]], "hot", "the new point")] * newest
        return [
            path("Four dimensions, seen at a slant", links, dots, bounds=self.bounds, ruled=False),
            series("The count", [Line(self.counts, "blue")], axes=("points", "constellations")),
        ]


def trace(points: list[Point], part: int, *, max_distance: int) -> Trace:
    sky = Sky(points, max_distance)
    for count, place in enumerate(tracked(sky.places), 1):
        reached = sky.add(place)
        if count <= ONE_BY_ONE or count % (1 + len(points) // LEAPS) == 0 or count == len(points):
            sky.counts.append((count, len(sky.members)))
            yield partial(_added, sky, count, points[count - 1], reached)
    largest = max(sky.members, key=lambda leader: len(sky.members[leader]))
    caption = (
        f"The sky holds {plural(len(sky.members), 'constellation')}. "
        f"The largest has {plural(len(sky.members[largest]), 'point')}."
    )
    yield Frame(caption, sky.panels(largest, "the largest", newest=False), len(sky.members))


def _added(sky: Sky, count: int, point: Point, reached: int) -> Frame:
    did = {0: "began a constellation", 1: "joined a constellation"}.get(
        reached, f"tied {reached} constellations into one"
    )
    caption = (
        f"Point {count:,}, at {','.join(map(str, point))}, {did}: {len(sky.members):,} in all."
    )
    return Frame(caption, sky.panels(sky.places[count - 1], "its constellation", newest=True))


def _flattened(points: list[Point]) -> list[Flat]:
    """Each axis points another way in the plane. Vast coordinates are scaled down."""
    unit = 1 + max(abs(value) for point in points for value in point) // 10**6
    scaled = ([value / unit for value in point] for point in points)
    return [
        (round(1.6 * x + 0.37 * z - 0.21 * t, 1), round(y + 0.17 * z + 0.29 * t, 1))
        for x, y, z, t in scaled
    ]
