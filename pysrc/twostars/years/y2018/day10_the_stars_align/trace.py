"""The stars converging, under a camera that closes in on them."""

from collections.abc import Iterator
from math import hypot

from twostars.frames import Bounds, Dots, Frame, Line, Panel, Trace, path
from twostars.lib.letters import UNKNOWN, read, spelled
from twostars.words import plural

from .sky import Sky, Star, later
from .solution import part2

MOST_SHOWN, MOST_TRAILS = 800, 300  # stars, until the last frame
ASPECT = 2.3  # the view's width over its height
TRAIL = 0.15  # of the way that a star has still to go
FAR, SLOW = 200, 10  # seconds before the message: from when to slow down, and to show tenths


def trace(stars: list[Star], part: int) -> Trace:
    sky, second = Sky(stars), part2(stars)
    rows = sky.rows(second)
    answer = spelled(rows) if part == 1 else second
    aligned = later(stars, second)
    xs, ys, dxs, dys = zip(*aligned)
    left, top = min(xs), min(ys)
    centre_x, centre_y = (len(rows[0]) - 1) / 2, (len(rows) - 1) / 2
    drift_x, drift_y = (min(dxs) + max(dxs)) // 2, (min(dys) + max(dys)) // 2
    # The camera travels with the swarm, and has the middle of the message at its origin.
    seen = [
        (x - left - centre_x, y - top - centre_y, dx - drift_x, dy - drift_y)
        for x, y, dx, dy in aligned
    ]
    shown = seen[:: -(-len(seen) // MOST_SHOWN)]
    closest = max(centre_x + 3, (centre_y + 2) * ASPECT)
    fastest = max(1, *(max(abs(dx), abs(dy) * ASPECT) for _, _, dx, dy in seen))
    for tenths in _countdown(second):
        wait, (whole, tenth) = tenths / 10, divmod(10 * second - tenths, 10)
        if tenth:
            caption = f"Second {whole:,}.{tenth}, in slow motion."
        else:
            height, width = sky.extent(whole)
            caption = f"Second {whole:,}: the sky is {width:,} wide and {height:,} high."
        half = hypot(closest, 1.15 * fastest * wait)
        yield Frame(caption, [_sky(shown, wait, half)])
    word = read(rows)
    what = "are at their closest" if UNKNOWN in word else f"spell {word}"
    lit = Dots(sorted({(x, y) for x, y, _, _ in seen}), "gold")
    panel = path("The sky", [], [lit], bounds=_view(closest))
    yield Frame(f"After {plural(second, 'second')} the stars {what}.", [panel], answer)


def _countdown(seconds: int) -> Iterator[int]:
    """The time left, in tenths. Far out the sky only changes scale, so that stretch is hurried."""
    left = 10 * seconds
    while left:
        yield left
        left -= left // 3 if left > 10 * FAR else max(1, left // 12)
        if left > 10 * SLOW:
            left -= left % 10


def _view(half: float) -> Bounds:
    return -half, -half / ASPECT, half, half / ASPECT


def _sky(stars: list[tuple[float, float, int, int]], wait: float, half: float) -> Panel:
    """Each star has a trail behind it."""

    def place(star: tuple[float, float, int, int], wait: float) -> tuple[float, float]:
        x, y, dx, dy = star
        unit = 1 if half < 500 else half // 250
        return round((x - dx * wait) / unit, 1) * unit, round((y - dy * wait) / unit, 1) * unit

    places = {place(star, wait): place(star, wait * (1 + TRAIL)) for star in stars}
    trails = [Line([tail, head], "dim") for head, tail in list(places.items())[:MOST_TRAILS]]
    return path("The sky", trails, [Dots(list(places), "gold")], bounds=_view(half))
