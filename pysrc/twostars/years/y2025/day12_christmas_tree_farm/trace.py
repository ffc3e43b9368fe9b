"""Each region with its presents in it: in boxes, packed by the search, or spilling over."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate, cycle, islice

from twostars.frames import Frame, Item, Legend, Panel, Tone, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.lib.points import Point
from twostars.words import brief, plural

from .packing import Region, attempts, covered
from .solution import Farm, bounds, box

TONES: dict[str, Tone] = {
    "a": "blue",
    "b": "green",
    "c": "violet",
    "d": "gold",
    "e": "solid",
    "f": "hot",
}
LEGEND: Legend = {
    ".": ("free", "empty"),
    **{mark: ("present", tone) for mark, tone in TONES.items()},
}
SIDE = 100  # cells that are drawn


def trace(farm: Farm, part: int) -> Trace:
    ledger, total = Ledger("Regions", "No.", "Size", "Verdict", "Total"), 0
    for number, (region, bound) in enumerate(zip(farm.regions, bounds(farm)), 1):
        size = f"{brief(region.width)} × {brief(region.length)}"
        presents, fits = plural(sum(region.counts), "present"), bound == "roomy"
        if bound == "roomy":
            caption = f"{size} has a box apiece for its {presents}."
            picture = partial(_boxed, farm, region)
        elif bound == "too full":
            need = sum(shape.count("#") * n for shape, n in zip(farm.shapes, region.counts))
            over = need - region.width * region.length
            caption = f"{size} is {plural(over, 'cell')} too small for its {presents}."
            picture = partial(_spilling, region, over)
        else:
            for placed, fits in attempts(farm.shapes, region):
                laid = covered(placed, region)
                picture = partial(_drawn, "The fullest packing found", region, laid)
                if not fits:
                    caption = f"Neither bound settles {size}. Packed: {len(laid):,} of {presents}."
                    yield Frame(caption, [picture()])
            caption = f"{size} holds its {presents}, packed like this."
            if not fits:
                caption = f"Every way has been tried: {size} cannot hold its {presents}."
        total += fits
        verdict: Item = ("fits", "good") if fits else ("does not fit", "bad")
        yield ledger.step(caption, [(number, "dim"), size, verdict, brief(total)], picture)
    yield ledger.end(f"The presents fit in {total:,} of {plural(number, 'region')}.", total)


def _boxed(farm: Farm, region: Region) -> Panel:
    across, down = box(farm.shapes)
    columns = region.width // across
    width, length = min(region.width, SIDE), min(region.length, SIDE)
    tiles = [
        [row.replace("#", mark).ljust(across, ".") for row in [*shape.rows(), *[""] * down]]
        for shape, mark in zip(farm.shapes, cycle(TONES))
    ]
    ends = list(accumulate(region.counts))
    rows = []
    for y in range(length):
        start = y // down * columns
        places = range(start, min(ends[-1], start + min(columns, SIDE)))
        row = "".join(tiles[bisect_right(ends, place)][y % down] for place in places)
        rows.append(row.ljust(width, ".")[:width])
    return grid("A box for each present", rows, LEGEND)


def _drawn(title: str, region: Region, presents: list[list[Point]]) -> Panel:
    """Presents that touch get different colours, as far as the colours go."""
    marks: dict[tuple[int, int], str] = {}
    for index, cells in enumerate(presents):
        beside = {marks.get(near) for cell in cells for near in cell.around()}
        choices = islice([*TONES] * 2, index % len(TONES), None)
        marks.update(dict.fromkeys(cells, min(choices, key=beside.__contains__)))
    width, length = min(region.width, SIDE), min(region.length, SIDE)
    rows = ["".join(marks.get((x, y), ".") for x in range(width)) for y in range(length)]
    return grid(title, rows, LEGEND)


def _spilling(region: Region, over: int) -> Panel:
    width = max(1, min(region.width, SIDE))
    rows = ["a" * width] * min(region.length, SIDE)
    rows += [
        ("x" * min(width, over - at)).ljust(width) for at in range(0, min(over, 9 * width), width)
    ]
    legend: Legend = {"a": ("filled without a gap", "dim"), "x": ("left over", "bad")}
    return grid("The presents' cells, poured in", rows, legend)
