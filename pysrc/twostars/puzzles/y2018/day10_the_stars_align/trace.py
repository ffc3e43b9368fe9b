"""The stars converging, under a camera that closes in on them."""

from collections.abc import Iterator

from twostars.frames import Bounds, Dots, Frame, Line, Panel, Trace, path
from twostars.lib.words import plural

from .font import UNKNOWN, read
from .solution import Star, measure, message, spelled, tightest

MOST_SHOWN = 800  # stars, until the last frame
ASPECT = 2.2  # the view's width over its height
TRAIL = 0.12  # of the way that a star has still to go
SLOW = 2  # the last seconds, which are shown in tenths


def trace(stars: list[Star], part: int) -> Trace:
    second, rows = message(stars, tightest(stars))
    answer = spelled(second, rows) if part == 1 else second
    aligned = [(x + dx * second, y + dy * second, dx, dy) for x, y, dx, dy in stars]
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
    closest = max(centre_x + 5, (centre_y + 3) * ASPECT)
    fastest = max(1, *(max(abs(dx), abs(dy) * ASPECT) for _, _, dx, dy in seen))
    extent = measure(stars)
    for tenths in _countdown(second):
        wait, (whole, tenth) = tenths / 10, divmod(10 * second - tenths, 10)
        if tenth:
            caption = f"Second {whole:,}.{tenth}, in slow motion."
        else:
            height, width = extent(whole)
            caption = f"Second {whole:,}: the sky is {width:,} wide and {height:,} high."
        half = max(closest, 1.15 * fastest * wait * (second / wait) ** 0.1 + closest / 2)
        yield Frame(caption, [_sky(shown, wait, half)])
    word = read(rows)
    what = "are at their closest" if UNKNOWN in word else f"spell {word}"
    lit = Dots(sorted({(x, y) for x, y, _, _ in seen}), "gold")
    panel = path("The sky", [], [lit], bounds=_view(closest))
    yield Frame(f"After {plural(second, 'second')} the stars {what}.", [panel], answer)


def _countdown(seconds: int) -> Iterator[int]:
    """The time left, in tenths: shrinking by a steady ratio, and at last by a tenth at a time."""
    left, ratio = seconds, max(2, 130 // max(1, seconds.bit_length()))
    while left > SLOW:
        yield 10 * left
        left -= max(1, left // ratio)
    yield from range(10 * left, 0, -1)


def _view(half: float) -> Bounds:
    return -half, -half / ASPECT, half, half / ASPECT


def _sky(stars: list[tuple[float, float, int, int]], wait: float, half: float) -> Panel:
    """Each star has a trail behind it."""

    def place(star: tuple[float, float, int, int], wait: float) -> tuple[float, float]:
        x, y, dx, dy = star
        unit = 1 if half < 500 else half // 250
        return round((x - dx * wait) / unit, 1) * unit, round((y - dy * wait) / unit, 1) * unit

    places = {place(star, wait): place(star, wait * (1 + TRAIL)) for star in stars}
    trails = [Line([tail, head], "dim") for head, tail in places.items()]
    return path("The sky", trails, [Dots(list(places), "gold")], bounds=_view(half))
