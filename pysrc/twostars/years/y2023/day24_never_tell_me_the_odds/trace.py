"""From above: each path across the test area, or the rock striking one hailstone after another."""

from fractions import Fraction
from functools import partial

from twostars.frames import XY, Dots, Line, Panel, Trace, path
from twostars.frames.ledgers import Ledger
from twostars.lib.points import corners
from twostars.words import brief, plural

from .solution import crossings, stretch
from .throwing import Stone, hit, throw

DRAWN = 150  # paths in a frame


def trace(stones: list[Stone], part: int, *, least: int = 0, most: int = 0) -> Trace:
    return _crossing(stones, least, most) if part == 1 else _striking(stones)


def _crossing(stones: list[Stone], least: int, most: int) -> Trace:
    side = max(1, most - least)
    paths = [
        [(round(999 * (x - least) / side), round(999 * (most - y) / side)) for x, y in ends]
        for ends in (stretch(stone, least, most) for stone in stones)
    ]

    def picture(number: int, met: list[int]) -> Panel:
        earlier = [other for other in range(max(0, number - DRAWN), number) if paths[other]]
        lines = [Line([(0, 0), (999, 0), (999, 999), (0, 999), (0, 0)], "solid")]
        lines += [Line(paths[other], "blue" if other in met else "dim") for other in earlier]
        lines += [Line(paths[number], "hot", "this path")] if paths[number] else []
        return path("The test area, with the latest paths", lines, ruled=False)

    ledger, total = Ledger("Crossings", "Hailstone", "Crosses", "Total"), 0
    for number, met in enumerate(crossings(stones, least, most)):
        total += len(met)
        does = f"crosses {plural(len(met), 'earlier path')} in" if paths[number] else "never enters"
        caption = f"Hailstone {number + 1:,} {does} the area."
        row = [brief(number + 1), brief(len(met)), brief(total)]
        yield ledger.step(caption, row, partial(picture, number, met))
    yield ledger.end(f"The paths cross in the area {plural(total, 'time')}.", total)


def _striking(stones: list[Stone]) -> Trace:
    rock = throw(stones)
    hits = sorted((hit(rock, stone) or Fraction(0), number) for number, stone in enumerate(stones))
    ends = [_place(stone, Fraction(0)) for stone in [rock, *stones]]
    low, high = corners([*ends, _place(rock, hits[-1][0])])
    side = max(1, *(high - low))

    def spot(stone: Stone, time: Fraction) -> XY:
        x, y = _place(stone, time)
        return 999 * (x - low.x) // side, 999 * (high.y - y) // side

    def picture(count: int) -> Panel:
        time, number = hits[count]
        now = Dots([spot(rock, time)], "hot", "this hit")
        flying = [spot(stones[other], time) for _, other in hits[count + 1 : count + 400]]
        lines = [
            Line([spot(rock, Fraction(0)), *now.points], "gold", "the rock's way"),
            Line([spot(stones[number], Fraction(0)), *now.points], "hot", "the hailstone's way"),
        ]
        dots = [Dots(flying, "blue", "hail"), now]
        return path("From above", lines, dots, bounds=(0, 0, 999, 999), ruled=False)

    def all_ways() -> Panel:
        shown = hits[:: len(hits) // DRAWN + 1]
        ways = [Line([spot(stones[n], Fraction(0)), spot(rock, t)], "blue") for t, n in shown]
        flight = Line([spot(rock, Fraction(0)), spot(rock, hits[-1][0])], "gold", "the rock's way")
        return path("From above", [*ways, flight], bounds=(0, 0, 999, 999), ruled=False)

    ledger = Ledger("Hits", "Hailstone", "Nanosecond")
    for count, (time, number) in enumerate(hits):
        when = brief(int(time)) if time.denominator == 1 else str(time)
        caption = f"The rock that the equations give hits hailstone {number + 1:,} at time {when}."
        yield ledger.step(caption, [number + 1, when], partial(picture, count))
    answer = sum(rock.position)
    start = " + ".join(map(brief, rock.position))
    yield ledger.end(
        f"The rock hits them all. Its start adds up to {start} = {brief(answer)}.", answer, all_ways
    )


def _place(stone: Stone, time: Fraction) -> tuple[int, int]:
    (x, y, _), (vx, vy, _) = stone
    moved, per = time.as_integer_ratio()
    return x + vx * moved // per, y + vy * moved // per
