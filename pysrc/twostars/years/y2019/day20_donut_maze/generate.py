"""A ring cut into sectors, each a maze. Three chains of portals join AA's sector to ZZ's."""

from contextlib import suppress
from itertools import combinations, pairwise
from random import Random
from string import ascii_uppercase

from twostars.errors import NoAnswer
from twostars.lib.groups import Groups
from twostars.lib.points import SIDES, Point
from twostars.making import lines, partition, retry
from twostars.progress import share
from twostars.text import Paste

from .donut import Donut
from .solution import parse, part2, way_out

Slot = tuple[Point, Point]  # a tile on an edge, and the direction in which its label lies


def generate(rng: Random, size: int, rare: bool) -> str:
    thick, hole = max(2, min(15, size * 5 // 9)), size + 1  # in rooms
    floor, inner, outer = _sectors(rng, thick, hole)
    side = 2 * (2 * thick + hole) + 1
    ring = range(2 * thick + 1, side - 2 * thick - 1)
    blank = [[" "] * (side + 4) for _ in range(side + 4)]
    for y in range(side):
        for x in range(side):
            if x not in ring or y not in ring:
                blank[y + 2][x + 2] = "#."[(x, y) in floor]

    def make() -> str:
        rows = [row[:] for row in blank]
        for label, (tile, away) in _wiring(rng, inner, outer):
            cells = [tile, *sorted([tile + away, tile + away * 2])]
            for mark, (x, y) in zip("." + label, cells):
                rows[y + 2][x + 2] = mark
        return lines(map("".join, rows))

    def fit(text: str) -> bool:
        donut = parse(Paste(text).text(keep_spaces=True))
        with share(0, 0):
            way_out(donut, floor=size + size * rare)
        return rare or not rarity(donut)

    return retry(make, fit)


def rarity(donut: Donut) -> str | None:
    with share(0, 0), suppress(NoAnswer):
        if way_out(donut, floor=len(donut.portals) // 2).cost == part2(donut):
            return None
    return "no best way that keeps to as many levels as there are portals"


def _sectors(
    rng: Random, thick: int, hole: int
) -> tuple[set[Point], list[list[Slot]], list[list[Slot]]]:
    """The open tiles, and four slots on each edge of each sector. Rooms lie at odd coordinates."""
    low, high, side = 2 * thick - 1, 2 * (thick + hole) + 1, 2 * (2 * thick + hole)
    at, sector_of, slots = Point(low, low), {}, list[Slot]()
    for heading in SIDES[1:] + SIDES[:1]:  # clockwise round the hole
        for index in range(hole + 1):
            if 2 <= index < hole:
                slots.append((at, heading.turned(1)))
            sector_of[at] = max(0, len(slots) - 1) // 4
            at += heading * 2
    rooms = {
        Point(x, y): sector_of[Point(min(max(x, low), high), min(max(y, low), high))]
        for y in range(1, side, 2)
        for x in range(1, side, 2)
        if not (low < x < high and low < y < high)
    }
    groups, floor = Groups(side * side), set(rooms)
    doors = [(a, step) for a in rooms for step in SIDES[1:3] if rooms.get(a + step * 2) == rooms[a]]
    for room, step in rng.sample(doors, len(doors)):
        if groups.join(*(x + side * y for x, y in (room, room + step * 2))):
            floor.add(room + step)
    inner = [(room + inwards, inwards) for room, inwards in slots]
    outer = [(room - inwards * low, -inwards) for room, inwards in slots]
    starts = range(0, len(slots), 4)
    return floor, [inner[n : n + 4] for n in starts], [outer[n : n + 4] for n in starts]


def _wiring(
    rng: Random, inner: list[list[Slot]], outer: list[list[Slot]]
) -> list[tuple[str, Slot]]:
    """Two chains lead down from the start's sector to the goal's, and one leads down and back."""
    count = len(inner) + 1
    inner, outer = ([rng.sample(slots, 4) for slots in edge] for edge in (inner, outer))
    start, goal, *others = rng.sample(range(len(inner)), len(inner))
    pairs = rng.sample(list(combinations(ascii_uppercase, 2)), count)
    labels = ["".join(rng.sample(pair, 2)) for pair in pairs]
    if rng.random() < 0.6:  # as in real inputs, two labels have the same letters
        labels[0] = labels[1][::-1]
    lengths = [count // 4 + more - 1 for more in partition(rng, count - count // 4 * 3 + 3, 3)]
    placed = [("AA", outer[start].pop()), ("ZZ", outer[goal].pop())]
    for (top, bottom), length in zip([(start, goal)] * 2 + [(goal, start)], lengths):
        for above, below in pairwise([top, *(others.pop() for _ in range(length - 1)), bottom]):
            label = labels.pop()
            placed += [(label, inner[above].pop()), (label, outer[below].pop())]
    return placed
