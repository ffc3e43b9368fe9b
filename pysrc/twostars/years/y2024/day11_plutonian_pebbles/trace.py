"""The start of the row, and two curves: the stones explode while their numbers level off."""

from math import log10

from twostars.frames import Item, Line, Panel, Trace, cells, series, table
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .solution import Census, censuses, changed

Counts = dict[int, int]
SHOWN = 24  # stones


def trace(stones: list[int], part: int, *, blinks: int) -> Trace:
    row = stones[:SHOWN]
    totals: list[tuple[float, float]] = []
    kinds: list[tuple[float, float]] = []

    def noted(met: Census) -> Counts:
        nonlocal row
        census = {stone: count for stone, count in met if count}
        if totals:
            row = [new for stone in row for new in changed(stone)][:SHOWN]
        totals.append((len(totals), round(log10(sum(census.values())), 2)))
        kinds.append((len(kinds), round(log10(len(census)), 2)))
        return census

    def picture(census: Counts) -> list[Panel]:
        more: list[Item] = [("…", "dim")] if sum(census.values()) > len(row) else []
        curves = [Line(totals, "hot", "stones"), Line(kinds, "blue", "different numbers")]
        commonest = sorted(census, key=census.__getitem__, reverse=True)[:6]
        counts = [[brief(stone), brief(census[stone])] for stone in commonest]
        return [
            series("Growth", curves, axes=("Blinks", "Powers of ten")),
            cells("The row", [*map(brief, row), *more]),
            table("The commonest numbers", ["Number", "Stones"], counts),
        ]

    def caption(blink: int, census: Counts) -> str:
        return (
            f"After {plural(blink, 'blink')}: {plural(sum(census.values()), 'stone')}, "
            f"with {plural(len(census), 'different number')}."
        )

    def ending(census: Counts) -> tuple[str, int]:
        count = sum(census.values())
        return f"The row ends up with {plural(count, 'stone')}.", count

    return evolution(map(noted, censuses(stones, blinks)), picture, caption, ending)
