"""The digger going round, while each upright side adds or takes away a strip of area."""

from functools import partial
from itertools import pairwise

from twostars.frames import Dots, Line, Panel, Trace, path
from twostars.frames.ledgers import Ledger
from twostars.lib.idioms import sign
from twostars.lib.points import COMPASS, Point, corners
from twostars.words import brief, plural

from .meta import DRAWN
from .solution import Plan, capacity, dug, is_simple, length


def trace(plan: Plan, part: int) -> Trace:
    loop = dug(plan[part - 1])
    low, high = corners(loop)
    DRAWN.check(high.distance(low))
    ledger, swept = Ledger("Shoelace", "Move", "Strip", "Sum"), 0

    def picture(count: int) -> Panel:
        a, b = loop[count - 1 : count + 1]
        strip = [(0, a.y), a, b, (0, b.y), (0, a.y)]
        trench = Line(loop[max(0, count - 1_500) : count + 1], "blue", "trench")
        lines = [trench, Line(strip, "hot", "strip")] if a.y != b.y else [trench]
        return path("The lagoon", lines, [Dots([b], "hot", "digger")], bounds=(*low, *high))

    def lagoon() -> Panel:
        return path("The lagoon", [Line(loop[:3_000], "gold", "trench")], bounds=(*low, *high))

    for count, (a, b) in enumerate(pairwise(loop), 1):
        way = COMPASS.get(Point(sign(b.x - a.x), sign(b.y - a.y)), "on the spot")
        strip = a.x * (b.y - a.y)
        swept += strip
        caption = f"The digger goes {plural(a.distance(b), 'metre')} {way}."
        if strip:
            caption += f" The strip between it and the start's column counts {brief(strip)}."
        yield ledger.step(caption, [count, brief(strip), brief(swept)], partial(picture, count))
    total = capacity(loop)
    closing = (
        f"The middle line encloses {brief(abs(swept))}. The trench's outer half adds "
        f"{brief(length(loop) // 2)} and its corners 1"
        if is_simple(loop)
        else "This trench meets itself or skips a turn, so a flood measures it instead"
    )
    yield ledger.end(f"{closing}: {plural(total, 'cubic metre')}.", total, lagoon)
