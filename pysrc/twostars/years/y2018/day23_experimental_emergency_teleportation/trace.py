"""The swarm from above: who is in the strongest bot's range, then the search closing in."""

from functools import partial
from operator import itemgetter

from twostars.frames import XY, Dots, Frame, Line, Panel, Trace, path
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .regions import Region, opposite
from .searching import search
from .solution import part1
from .swarm import Bot, reach

MOST_DOTS = 1_200
_SPAN = 10**12  # a picture's coordinates are scaled to at most this


class View:
    """The plane of x and y, scaled down if its numbers are too large to draw."""

    def __init__(self, bots: list[Bot]):
        self.unit = 1 + max(max(abs(x), abs(y)) + r for x, y, _, r in bots) // _SPAN
        self.shown = range(0, len(bots), 1 + len(bots) // MOST_DOTS)
        self.points = [(x // self.unit, y // self.unit) for x, y, _, _ in bots]
        x, y, r = (n // self.unit for n in itemgetter(0, 1, 3)(max(bots, key=itemgetter(3))))
        xs, ys = zip((0, 0), (x - r, y - r), (x + r, y + r), *self.points)
        pad = 1 + max(max(xs) - min(xs), max(ys) - min(ys)) // 20
        self.bounds = (min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)

    def outline(self, region: Region) -> list[XY]:
        """A region's shadow lies within limits on x, y, x + y and x − y."""
        a, b, c, d, e, f, g, h = region
        left, top, right, bottom = (2 * self.unit * edge for edge in self.bounds)
        right, left = min(right, a + b, g + h), max(left, -e - f, -c - d)  # all are doubled
        bottom, top = min(bottom, a + c, f + h), max(top, -e - g, -b - d)
        most, least, wide, narrow = a + h, -e - d, b + g, -f - c
        corners = [
            *((right, max(top, right - wide)), (right, min(bottom, most - right))),
            *((min(right, most - bottom), bottom), (max(left, narrow + bottom), bottom)),
            *((left, min(bottom, left - narrow)), (left, max(top, least - left))),
            *((max(left, least - top), top), (min(right, wide + top), top)),
        ]
        return [(x / (2 * self.unit), y / (2 * self.unit)) for x, y in [*corners, corners[0]]]

    def dots(self, verdicts: list[bool], yes: str, no: str) -> list[Dots]:
        judged = [(self.points[i], verdicts[i]) for i in self.shown if i < len(verdicts)]
        return [
            Dots([self.points[i] for i in self.shown if i >= len(verdicts)], "dim"),
            Dots([point for point, verdict in judged if not verdict], "bad", no),
            Dots([point for point, verdict in judged if verdict], "blue", yes),
        ]

    def panel(self, line: Line, dots: list[Dots]) -> Panel:
        drawn = [group for group in dots if group.points]
        title = "The nanobots, from above" + ", scaled down" * (self.unit > 1)
        return path(title, [line], drawn, bounds=self.bounds)


def trace(bots: list[Bot], part: int) -> Trace:
    return _counting(bots) if part == 1 else _searching(bots)


def _counting(bots: list[Bot]) -> Trace:
    answer, view = part1(bots), View(bots)
    x, y, z, radius = strongest = max(bots, key=lambda bot: bot[3])
    gaps = [abs(x - u) + abs(y - v) + abs(z - w) for u, v, w, _ in bots]
    verdicts = [gap <= radius for gap in gaps]

    def picture(done: int) -> list[Panel]:
        dots = view.dots(verdicts[:done], "in range", "out of range")
        dots.append(Dots([view.points[bots.index(strongest)]], "gold", "the strongest"))
        line = Line(view.outline(reach(strongest)), "gold", "its range, at its own height")
        return [view.panel(line, dots)]

    def measured(done: int) -> Frame:
        caption = (
            f"Nanobot {done:,} is {gaps[done - 1]:,} away, so it is "
            f"{'in' if verdicts[done - 1] else 'out of'} range: {sum(verdicts[:done]):,} so far."
        )
        return Frame(caption, picture(done))

    yield Frame(f"The strongest nanobot has a radius of {radius:,}.", picture(0))
    yield from (partial(measured, done) for done in range(1, len(bots) + 1))
    caption = f"The strongest has {plural(answer, 'nanobot')} in range, itself included."
    yield Frame(caption, picture(len(bots)), answer)


def _searching(bots: list[Bot]) -> Trace:
    view, ranges = View(bots), [reach(bot) for bot in bots]
    ledger = Ledger("The regions, in turn", "No.", "Bots, at most", "Width", "Distance, at least")

    def picture(region: Region) -> Panel:
        limits = [-region[opposite(side)] for side in range(8)]
        verdicts = [all(map(int.__ge__, reached, limits)) for reached in ranges]
        outline = view.outline(region)
        middle = (sum(x for x, _ in outline[1:]) / 8, sum(y for _, y in outline[1:]) / 8)
        dots = view.dots(verdicts, "touches the region", "misses it")
        dots += Dots([(0, 0)], "solid", "the origin"), Dots([middle], "gold", "the region's middle")
        return view.panel(Line(outline, "gold", "the region"), dots)

    for number, (most, distance, region, _) in enumerate(search(bots), 1):
        width = 1 + max(region[side] + region[opposite(side)] for side in range(4))
        yield ledger.step(
            f"Took the most promising region, in range of at most {plural(most, 'nanobot')}.",
            [number, brief(most), brief(width), brief(distance)],
            partial(picture, region),
        )
    caption = (
        f"Every point of this region is in range of {plural(most, 'nanobot')}, and no "
        f"point can do better. The nearest is {distance:,} from the origin."
    )
    yield ledger.end(caption, distance)
