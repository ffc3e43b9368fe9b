"""Houses that get more than any before them, and the elves who come to each."""

from collections.abc import Iterator
from itertools import groupby
from math import isqrt

from twostars.frames import Dots, Frame, Line, Panel, Trace, cells, series
from twostars.frames.excerpts import excerpt
from twostars.words import plural

from .solution import TIRELESS, first_houses, needed


def trace(target: int, part: int, *, presents: int, visits: int = TIRELESS) -> Trace:
    need = needed(target, presents)
    records: list[tuple[int, int]] = []

    def picture(house: int, elves: list[int], final: bool) -> list[Panel]:
        lines = [Line(records, "blue", "the best so far")]
        if 2 * records[-1][1] >= target:
            lines.append(Line([(0, target), (house, target)], "gold", "the target"))
        now = Dots(records[-1:], "gold" if final else "hot", f"house {house:,}")
        shown = excerpt(elves, {}, (0, len(elves) - 1), 8)
        return [
            series("Record houses", lines, [now], axes=("house", "presents")),
            cells(f"The elves who come to house {house:,}", shown),
        ]

    for (house, total), _ in groupby(first_houses(_milestones(need), need, visits)):
        records.append((house, total * presents))
        elves = _elves(house, visits)
        caption = (
            f"House {house:,} is the first to get as many as {plural(total * presents, 'present')}"
            f", from {plural(len(elves), 'elf', 'elves')}."
        )
        yield Frame(caption, picture(house, elves, final=False))
    caption = f"No house before number {house:,} gets {plural(target, 'present')} or more."
    yield Frame(caption, picture(house, elves, final=True), house)


def _milestones(need: int) -> Iterator[int]:
    """Every sum at first, and then each an eighth above the last."""
    milestone = 1
    while milestone < need:
        yield milestone
        milestone += 1 + milestone // 8
    yield need


def _elves(house: int, visits: int) -> list[int]:
    small = [elf for elf in range(1, isqrt(house) + 1) if house % elf == 0]
    return sorted(elf for elf in {*small, *(house // s for s in small)} if house <= elf * visits)
