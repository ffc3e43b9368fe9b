"""Each script that is sent, its fall, and the last one crossing all those stretches."""

from collections.abc import Iterator
from itertools import pairwise

from twostars.frames import Frame, Legend, Panel, Trace, grid, table

from ..intcode.reading import Program
from .scripts import JUMP, Rule, footfalls
from .solution import GAITS, attempts

LEGEND: Legend = {
    ".": ("space", "empty"),
    "#": ("hull", "solid"),
    "o": ("its way", "blue"),
    "@": ("droid", "hot"),
}


def trace(program: Program, part: int) -> Trace:
    hulls: list[str] = []
    for number, (rule, hull, damage) in enumerate(attempts(program, *GAITS[part]), 1):
        script = table(f"Script {number}", ["Instruction"], ([line] for line in rule.script()))
        if hull:
            hulls.append(hull)
            for view in _crossing(rule, hull):
                yield Frame(f"Script {number} is on its way.", [view, script])
            yield Frame("The droid falls. Later scripts must cross this stretch.", [view, script])
            continue
        views: list[Panel] = []
        for old in hulls:
            for view in _crossing(rule, old):
                views = [view]
                yield Frame(f"Script {number} crosses where an earlier one fell.", [view, script])
        yield Frame(f"The droid is across, and reports {damage:,}.", [*views, script], damage)


def _crossing(rule: Rule, hull: str) -> Iterator[Panel]:
    rows = [list("." * len(hull)) for _ in range(3)] + [list(hull)]
    places = footfalls(rule.jumps, hull)
    way = [(0, 2)]
    for here, there in pairwise(places):
        heights = (1, 0, 1, 2) if there - here == JUMP else (2,)
        way += enumerate(heights, here + 1)
    for x, y in [*way, (places[-1], 3)]:
        if x < len(hull):
            rows[y][x] = "@"
            yield grid("The hull", map("".join, rows), LEGEND)
            rows[y][x] = "o"
