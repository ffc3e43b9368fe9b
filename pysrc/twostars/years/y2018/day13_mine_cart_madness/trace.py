"""The whole mine, and a close view that follows a cart into the next crash."""

from typing import NamedTuple

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.kernel import Memory
from twostars.progress import report, share
from twostars.words import plural

from .solution import outcome, rows_above
from .tracks import Mine
from .yard import HEADINGS, Event, Yard, turn

WHOLE, CLOSE = 150, 21  # cells a side in each view
RUN_UP = 8  # ticks before a crash that are all shown
FRAMES = 240  # about so many, between the run-ups
MOST_MOVES, MOST_RETRACED = 50_000_000, 50_000
BARE = str.maketrans(HEADINGS, "|-|-")
BEFORE = {(piece, turn(piece, state)): state for piece in "-|/\\+" for state in range(12)}
LEGEND: Legend = {
    **dict.fromkeys("-|/\\+", ("track", "dim")),
    **dict.fromkeys(HEADINGS, ("cart", "hot")),
    "X": ("site of a crash", "bad"),
}


class Crash(NamedTuple):
    tick: int
    place: int
    left: int  # carts


def trace(mine: Mine, part: int, *, blank_rows: int | None) -> Trace:
    top = rows_above(mine, blank_rows)
    with Memory() as memory:
        with share(0, 0.2):
            end = outcome(Yard(mine, memory), part)
        crashes, yard = _crashes(Yard(mine, memory), end), Yard(mine, memory)
        scout, wrecks = Yard(mine, memory), list[int]()

        def frame(caption: str, focus: int) -> Frame:
            return Frame(caption, _views(yard, wrecks, focus, top))

        start = f"The map has {plural(yard.count, 'cart')}. They move one by one in reading order."
        yield frame(start, yard.carts[0] >> 4)
        for crash in crashes:
            approach = _approach(scout, crash)
            where, leap = yard.written(crash.place, top), (crash.tick - yard.tick) * len(crashes)
            while (wait := crash.tick - yard.tick) > 1:
                yard.run(max(1, min(wait - RUN_UP, leap // FRAMES)))
                soon = plural(crash.tick - yard.tick, "tick")
                caption = (
                    f"Tick {yard.tick:,}: {yard.count} carts, and a crash at {where} in {soon}."
                )
                ahead = max(0, crash.tick - yard.tick - RUN_UP)
                yield frame(caption, approach[min(len(approach) - 1, ahead and ahead + RUN_UP)])
            lost = yard.count - crash.left
            yard.run(1)
            wrecks.append(crash.place)
            others = f", and {lost - 2} more elsewhere" if lost > 2 else ""
            caption = f"Tick {yard.tick:,}: two carts crash at {where}{others}."
            yield frame(f"{caption} That leaves {plural(crash.left, 'cart')}.", crash.place)
            with share(0.2, 1):
                report(len(wrecks), len(crashes))
        if end.tick == yard.tick + 1:
            yard.run(1)
        answer = yard.written(end.place, top)
        what = "The first crash" if part == 1 else "The last cart"
        caption = f"{what} is at {answer}, {'in' if part == 1 else 'after'} tick {end.tick:,}."
        if yard.tick < end.tick:
            caption += " That was worked out from the carts' routes, and is too far off to draw."
        panels = _views(yard, wrecks, end.place, top, mark=True)
        yield Frame(caption, panels, answer)


def _crashes(yard: Yard, end: Event) -> list[Crash]:
    """The first crash of each tick, up to the end or as far as is quick to run."""
    crashes, last = [], min(end.tick, MOST_MOVES // yard.count)
    while yard.tick < last:
        place, derailed = yard.run(last - yard.tick)
        if place and not derailed:
            crashes.append(Crash(yard.tick, place, yard.count))
    return crashes


def _approach(scout: Yard, crash: Crash) -> list[int]:
    """Where one of the crash's carts is, by the ticks still to go. Runs the scout past it."""
    ticks = crash.tick - scout.tick
    scout.run(ticks - 1)
    steps, places = scout.map.sides, [crash.place]
    carts = scout.carts[: scout.count]
    place, state = next(divmod(c, 16) for c in carts if (c >> 4) + steps[c & 3] == crash.place)
    for _ in range(min(ticks, MOST_RETRACED)):
        places.append(place)
        state = BEFORE[scout.map[place].translate(BARE), state]
        place -= steps[state & 3]
    scout.run(1)
    return places


def _views(yard: Yard, wrecks: list[int], focus: int, top: int, mark: bool = False) -> list[Panel]:
    carts = [cart for cart in yard.carts[: yard.count] if cart]
    marks = {"X": wrecks}
    for cart in carts:
        marks.setdefault(HEADINGS[cart & 3], []).append(cart >> 4)
    area = yard.map.with_cells(yard.map.translate(BARE)).painted(marks)
    width, height, centre = area.width, area.height, area.point(focus)

    def view(title: str, side: int) -> Panel:
        xs, ys = window(width, centre.x, side), window(height, centre.y, side)
        rows = [row[xs.start : xs.stop].rstrip() for row in area.rows()[ys.start : ys.stop]]
        places = [focus] if mark else []
        if len(xs) > 2 * CLOSE:  # carts are too small to see without an outline
            places += [cart >> 4 for cart in carts] + [focus] * (focus in wrecks)
        lit = [(x - xs[0], y - ys[0]) for x, y in map(area.point, places) if x in xs and y in ys]
        return grid(title, rows, LEGEND, lit=lit, letters=True)

    near = f"Around {yard.written(focus, top)}"
    whole = view("The mine" if max(width, height) <= WHOLE else "Part of the mine", WHOLE)
    return [whole] if max(width, height) <= 2 * CLOSE else [whole, view(near, CLOSE)]
